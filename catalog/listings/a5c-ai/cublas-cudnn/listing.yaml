# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: a5c-ai/cublas-cudnn
name: cublas-cudnn
summary: How to call cuBLAS and cuDNN, from tensor-core GEMMs to choosing a convolution algorithm.
category: libraries
tags: [cuda, cublas, cudnn]
source:
  type: git
  url: https://github.com/a5c-ai/babysitter
  ref: null
  commit: f37cf56b759538aa5cbd9c93c567b9efc712957c
  path: library/specializations/gpu-programming/skills/cublas-cudnn
license: MIT
notices:
- {path: LICENSE.md, size: 1065, sha256: b77792697e7a44678e90496faf096860841f50c688f9d45469e45ca85a2c9e57}
checked: '2026-12-31'
digest: sha256:c633036a7008492aa196e23d265f5a027faf558437ddd3040b0a8653c4f9ec19
signature:
  status: none
triggers: []
files:
- {path: README.md, size: 2247, sha256: 9a6e4badb94c5bbd2d029262c2bc2821e7badf370983557787c59ebfcd7d16f4}
- {path: SKILL.md, size: 9671, sha256: 08c6ded52295f0c95ac63739c4cfa95557a33416cbeb8137bfa84b61708ed386}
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
