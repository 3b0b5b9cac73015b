# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: a5c-ai/nvenc-nvdec
name: nvenc-nvdec
summary: Using a GPU's video encoder and decoder alongside CUDA processing.
category: libraries
tags: [cuda, video]
source:
  type: git
  url: https://github.com/a5c-ai/babysitter
  ref: null
  commit: f37cf56b759538aa5cbd9c93c567b9efc712957c
  path: library/specializations/gpu-programming/skills/nvenc-nvdec
license: MIT
notices:
- {path: LICENSE.md, size: 1065, sha256: b77792697e7a44678e90496faf096860841f50c688f9d45469e45ca85a2c9e57}
checked: '2026-12-31'
digest: sha256:2ce1b0fd661eefd392b6ce19d6c400f5df71b30aab553ed88473dd0cd9a3afc0
signature:
  status: none
triggers: []
files:
- {path: README.md, size: 2132, sha256: 5ffe36ba3814972af2c125ce128787e6bdc6d130b43c38d57e7837bc7272c127}
- {path: SKILL.md, size: 10246, sha256: 4652d15f6492e8d57f8cb03cd3e311d6450cedd21a739a80b0fbbd023b66ccbb}
risk:
  score: 93
  band: low
  rules: 4
  capabilities: [runs-commands, uses-network]
  combinations: []
  findings:
  - {rule: shell-command, file: README.md, line: 19}
  - {rule: shell-command, file: SKILL.md, line: 282}
  - {rule: shell-grant, file: SKILL.md, line: 4}
  - {rule: web-grant, file: SKILL.md, line: 4}
  mentions: []
  unparsed: []
