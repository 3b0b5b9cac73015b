# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: a5c-ai/warp-primitives
name: warp-primitives
summary: CUDA C++ patterns for shuffles, votes, cooperative groups and divergence within a warp.
category: writing-kernels
tags: [cuda, warp]
source:
  type: git
  url: https://github.com/a5c-ai/babysitter
  ref: null
  commit: f37cf56b759538aa5cbd9c93c567b9efc712957c
  path: library/specializations/gpu-programming/skills/warp-primitives
license: MIT
notices:
- {path: LICENSE.md, size: 1065, sha256: b77792697e7a44678e90496faf096860841f50c688f9d45469e45ca85a2c9e57}
checked: '2026-12-31'
digest: sha256:232ff90229a3c0e1c8e5a0b8611d23816887de2906623bad76621b7ceeaffc23
signature:
  status: none
triggers: []
files:
- {path: README.md, size: 2279, sha256: 503ae796ae390f7198273fccf02a5baffc57b295311a4ed7aab47b8b7be605ff}
- {path: SKILL.md, size: 10782, sha256: 00886d851b88d9dd31720a93c56f32089c07ed06d5a0d481c019435d81ffa6b4}
risk:
  score: 93
  band: low
  rules: 4
  capabilities: [runs-commands, uses-network]
  combinations: []
  findings:
  - {rule: shell-command, file: README.md, line: 19}
  - {rule: shell-grant, file: SKILL.md, line: 4}
  - {rule: web-grant, file: SKILL.md, line: 4}
  mentions: []
  unparsed: []
