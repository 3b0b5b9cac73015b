# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: a5c-ai/cuda-graphs
name: cuda-graphs
summary: Cutting launch cost by recording CUDA work as a graph and replaying it.
category: tuning
tags: [cuda, graphs]
source:
  type: git
  url: https://github.com/a5c-ai/babysitter
  ref: null
  commit: f37cf56b759538aa5cbd9c93c567b9efc712957c
  path: library/specializations/gpu-programming/skills/cuda-graphs
license: MIT
notices:
- {path: LICENSE.md, size: 1065, sha256: b77792697e7a44678e90496faf096860841f50c688f9d45469e45ca85a2c9e57}
checked: '2026-12-31'
digest: sha256:6d360fd04b2e40c51a32a80b00215afb9c98df59c3bb9948a82284497d15d375
signature:
  status: none
triggers: []
files:
- {path: README.md, size: 6771, sha256: ceccd5b4554961fecba135e25353a25dcebf1841bec4238ecc6f1f6889377510}
- {path: SKILL.md, size: 14376, sha256: 928d742044a5bb4717ad6a72757b832a82f62d7e5a69e7e69434ec91959db17c}
risk:
  score: 93
  band: low
  rules: 4
  capabilities: [runs-commands, uses-network]
  combinations: []
  findings:
  - {rule: shell-command, file: README.md, line: 26}
  - {rule: shell-grant, file: SKILL.md, line: 4}
  - {rule: web-grant, file: SKILL.md, line: 4}
  mentions: []
  unparsed: []
