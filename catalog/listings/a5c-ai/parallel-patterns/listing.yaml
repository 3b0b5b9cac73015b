# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: a5c-ai/parallel-patterns
name: parallel-patterns
summary: CUDA C++ reduction, scan, histogram, sort and compaction, by hand and through CUB.
category: writing-kernels
tags: [cuda, reduction, scan]
source:
  type: git
  url: https://github.com/a5c-ai/babysitter
  ref: null
  commit: f37cf56b759538aa5cbd9c93c567b9efc712957c
  path: library/specializations/gpu-programming/skills/parallel-patterns
license: MIT
notices:
- {path: LICENSE.md, size: 1065, sha256: b77792697e7a44678e90496faf096860841f50c688f9d45469e45ca85a2c9e57}
checked: '2026-12-31'
digest: sha256:ada7776a4ce9a3c852cccb531c928b96c94ee022bf0744e7a86a68b1c7e0d031
signature:
  status: none
triggers: []
files:
- {path: README.md, size: 2206, sha256: 5c8ffd2f1625b724ae975465f50a4d0b5d79b368fbcde59cf6864907ccc4e364}
- {path: SKILL.md, size: 12724, sha256: 8f1e86c29e1bc4745636786137ac5ca4f2c045f06ac54524f47940586011e939}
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
