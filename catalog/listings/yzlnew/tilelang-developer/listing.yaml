# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: yzlnew/tilelang-developer
name: tilelang-developer
summary: TileLang from a first tiled matmul to attention, with an API reference and a debugging guide.
category: writing-kernels
tags: [tilelang, nvidia, amd, matmul, attention]
source:
  type: git
  url: https://github.com/yzlnew/infra-skills
  ref: null
  commit: dfe717bc2287864bd79321b6d6f044f8c2cf7c4a
  path: tilelang-developer
license: null
notices: []
checked: '2026-12-31'
digest: sha256:703b8f111979edf3880cc8e874098de1b1306fa60f57d3b81ae5cf70fc1084a9
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 9645, sha256: d1b915cc1a1b9bcb8f4ce97f300616f0c210f337b24e36f5ca3759dff52df75e}
- {path: references/API_REFERENCE.md, size: 7696, sha256: 519ca249fb819b32c28a426815524da143f1cb1687b697b83e70befa86d395f8}
- {path: references/DEBUGGING.md, size: 14342, sha256: ed1ca98eddd915959f91dd3330ae503ef86f3a915f78c8594bb77763c7cee569}
- {path: references/EXAMPLES.md, size: 14040, sha256: 8480016710432081f35526fe9f3368f1b82a64b2d729f50e12f41be09021b03f}
risk:
  score: 97
  band: low
  rules: 4
  capabilities: [runs-commands]
  combinations: []
  findings:
  - {rule: shell-command, file: references/DEBUGGING.md, line: 338}
  mentions: []
  unparsed:
  - {file: SKILL.md, line: 231}
  - {file: references/API_REFERENCE.md, line: 21}
  - {file: references/DEBUGGING.md, line: 45}
  - {file: references/DEBUGGING.md, line: 109}
  - {file: references/DEBUGGING.md, line: 200}
  - {file: references/DEBUGGING.md, line: 478}
  - {file: references/DEBUGGING.md, line: 495}
  - {file: references/DEBUGGING.md, line: 544}
