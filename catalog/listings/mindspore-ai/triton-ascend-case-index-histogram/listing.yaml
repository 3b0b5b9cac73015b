# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: mindspore-ai/triton-ascend-case-index-histogram
name: triton-ascend-case-index-histogram
summary: 'A tuning case on Ascend: a histogram by sorting and binary search. In Chinese.'
category: tuning
tags: [triton, ascend, histogram]
source:
  type: git
  url: https://github.com/mindspore-ai/akg
  ref: null
  commit: 6ec75bdf773a973e6fdbb29079613c440166d4de
  path: akg_agents/python/akg_agents/op/resources/skills/triton-ascend/cases/triton-ascend-case-index-histogram
license: Apache-2.0
notices:
- {path: akg_agents/LICENSE, size: 11357, sha256: c71d239df91726fc519c6eb72d318ec65820627232b2f796219e87dcf35d0ab4}
checked: '2026-12-31'
digest: sha256:e23d30b5409df358e6865a59af948cd46502b59ac4eda12766f70315117c636a
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 3220, sha256: be1e094a293da8fb4db2cfb348ea29e063a338585b5ad6b2e619f3524f68d5a3}
risk:
  score: 100
  band: low
  rules: 4
  capabilities: []
  combinations: []
  findings: []
  mentions: []
  unparsed: []
