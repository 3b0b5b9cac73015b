# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: mindspore-ai/triton-ascend-case-matmul-large-k
name: triton-ascend-case-matmul-large-k
summary: 'A tuning case on Ascend: a matmul whose very long K axis is shared among cores. In Chinese.'
category: tuning
tags: [triton, ascend, matmul, split-k]
source:
  type: git
  url: https://github.com/mindspore-ai/akg
  ref: null
  commit: 6ec75bdf773a973e6fdbb29079613c440166d4de
  path: akg_agents/python/akg_agents/op/resources/skills/triton-ascend/cases/triton-ascend-case-matmul-large-k
license: Apache-2.0
notices:
- {path: akg_agents/LICENSE, size: 11357, sha256: c71d239df91726fc519c6eb72d318ec65820627232b2f796219e87dcf35d0ab4}
checked: '2026-12-31'
digest: sha256:f8127e07333ba58c632d4bc080b1c69245c8a1b243eeb31a771c583562f50b0d
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 4185, sha256: 065127534ff516dc75f94b8399249dc9059fe55bb92fb7ba137ae2e6b2237b39}
risk:
  score: 100
  band: low
  rules: 4
  capabilities: []
  combinations: []
  findings: []
  mentions: []
  unparsed:
  - {file: SKILL.md, line: 37}
  - {file: SKILL.md, line: 68}
