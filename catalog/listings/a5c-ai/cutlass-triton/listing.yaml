# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: a5c-ai/cutlass-triton
name: cutlass-triton
summary: Starting points for matmul and attention kernels in CUTLASS and Triton.
category: writing-kernels
tags: [cutlass, triton, matmul]
source:
  type: git
  url: https://github.com/a5c-ai/babysitter
  ref: null
  commit: f37cf56b759538aa5cbd9c93c567b9efc712957c
  path: library/specializations/gpu-programming/skills/cutlass-triton
license: MIT
notices:
- {path: LICENSE.md, size: 1065, sha256: b77792697e7a44678e90496faf096860841f50c688f9d45469e45ca85a2c9e57}
checked: '2026-12-31'
digest: sha256:c134816c2c7bf168f55d609603fba3bbd93a83d83de845c1f4df1e17e3d89e31
signature:
  status: none
triggers: []
files:
- {path: README.md, size: 2057, sha256: bdf3706c86748640e0203f4dc3ba309ed3d64f513cb60e9ad7da057580f56fef}
- {path: SKILL.md, size: 10773, sha256: 9871c2aac993bead57fb802bf561c421fdef44f56303ff2439897e2e0ac19e49}
risk:
  score: 88
  band: low
  rules: 4
  capabilities: [runs-commands, installs-software, uses-network]
  combinations: []
  findings:
  - {rule: network-command, file: README.md, line: 19}
  - {rule: package-install, file: README.md, line: 22}
  - {rule: shell-command, file: README.md, line: 19}
  - {rule: shell-grant, file: SKILL.md, line: 4}
  - {rule: web-grant, file: SKILL.md, line: 4}
  mentions: []
  unparsed: []
