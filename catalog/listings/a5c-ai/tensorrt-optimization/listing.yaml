# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: a5c-ai/tensorrt-optimization
name: tensorrt-optimization
summary: Turning a trained model into a TensorRT engine, at reduced precision if wanted.
category: libraries
tags: [tensorrt, inference]
source:
  type: git
  url: https://github.com/a5c-ai/babysitter
  ref: null
  commit: f37cf56b759538aa5cbd9c93c567b9efc712957c
  path: library/specializations/gpu-programming/skills/tensorrt-optimization
license: MIT
notices:
- {path: LICENSE.md, size: 1065, sha256: b77792697e7a44678e90496faf096860841f50c688f9d45469e45ca85a2c9e57}
checked: '2026-12-31'
digest: sha256:62255283fe32828bea4fe0365b8df9fd2798707bf9be96f6133ff84756e6cbe7
signature:
  status: none
triggers: []
files:
- {path: README.md, size: 2403, sha256: 41b61264d9478c873a62bb95c96956f036bf72fa95edc6240427a28fe70558a6}
- {path: SKILL.md, size: 9627, sha256: 7b4b050cf66c7ebf80d5fb1c5942c68476f9e855de7ff5b591728554f96ddea6}
risk:
  score: 88
  band: low
  rules: 4
  capabilities: [runs-commands, installs-software, uses-network]
  combinations: []
  findings:
  - {rule: package-install, file: README.md, line: 22}
  - {rule: shell-command, file: README.md, line: 19}
  - {rule: shell-command, file: SKILL.md, line: 279}
  - {rule: shell-grant, file: SKILL.md, line: 4}
  - {rule: web-grant, file: SKILL.md, line: 4}
  mentions: []
  unparsed: []
