# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: flashinfer-ai/debug-cuda-crash
name: debug-cuda-crash
summary: Using FlashInfer's call log to recover the inputs behind an illegal memory access or a NaN.
category: debugging
tags: [cuda, nvidia, flashinfer]
source:
  type: git
  url: https://github.com/flashinfer-ai/flashinfer
  ref: null
  commit: fb28d7242b3506a2348265962041acc1fb56cca4
  path: .claude/skills/debug-cuda-crash
license: LicenseRef-Unknown
notices:
- {path: LICENSE, size: 12390, sha256: f3514f24f2b94d09c409abbf4020cf600e4059098c697110eb91a4a2b235fbb7}
- {path: NOTICE, size: 435, sha256: 90bb9e1dec06f26a34f8f8ce98c53ded10b4fd8e1a9e91e2360e6be354e81db3}
checked: '2026-12-31'
digest: sha256:a1324cc9d9fc6564c992245b92c64ba819dee83e1f87d2005d1ae9be2223ae1b
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 13381, sha256: d0b39248d13e1ef630fac29067dfa7d476bda620bca98bac5e1b774cf8ebe919}
risk:
  score: 97
  band: low
  rules: 4
  capabilities: [runs-commands]
  combinations: []
  findings:
  - {rule: shell-command, file: SKILL.md, line: 32}
  mentions: []
  unparsed: []
