# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: NVIDIA/tilegym-adding-cutile-kernel
name: tilegym-adding-cutile-kernel
summary: The steps for registering, testing and benchmarking a new cuTile operator in TileGym.
category: writing-kernels
tags: [cutile]
source:
  type: git
  url: https://github.com/NVIDIA/skills
  ref: null
  commit: 7149a886d50da8db72cdc1f20ff01cefeadfe6a9
  path: skills/tilegym-adding-cutile-kernel
license: CC-BY-4.0 AND Apache-2.0
notices:
- {path: LICENSE-APACHE, size: 11432, sha256: 4f321b887d0350e672e06c8a8bc85cff17ee2d1f3c360617079041ceee324c81}
- {path: LICENSE-CC-BY-4.0, size: 18731, sha256: 8aca1bec720ca7a68f5e6a13e61eed6ca21c3925db15620bc39878be250af846}
checked: '2026-12-31'
digest: sha256:345c6f908d84453ea9b218a0da116db8f2e4ca058cf3239678b1daa6ded19df8
signature:
  status: verified
  signer: NVIDIA Agent Skills Signing 001 (NVIDIA Corporation)
  root: sha256:6f1bb875b77aea3fc878a7a3237497235c53657601375c0ef4bdcde69e843782
  expires: '2028-04-22'
triggers: []
files:
- {path: BENCHMARK.md, size: 4255, sha256: 5d635931c4782e1cb0a169a8e88ed57b5857bb5b1ac3387622d53460c2a4dbbd}
- {path: SKILL.md, size: 8230, sha256: 27068b4e36a8dd2ea782c3c9661452b157cafc36a5e245bda6729e2fe18b6d84}
- {path: evals/evals.json, size: 5576, sha256: 37b04ac1be01c65003379bc21425aac5bc5a079b51ead520a3ffaca7dbfca381}
- {path: skill-card.md, size: 3728, sha256: 83fc695b2fa88283dc939df0de5330eb71cba96ed27e0c166b2259835919e30e}
- {path: skill.oms.sig, size: 4605, sha256: 0df66455820ee4871b52e1f67a35e7138b4fabcaed29781dfc20f18690022ee7}
risk:
  score: 97
  band: low
  rules: 4
  capabilities: [runs-commands]
  combinations: []
  findings:
  - {rule: shell-command, file: SKILL.md, line: 269}
  mentions: []
  unparsed:
  - {file: SKILL.md, line: 83}
  - {file: SKILL.md, line: 204}
