# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: mindspore-ai/triton-ascend-matmul
name: triton-ascend-matmul
summary: Core counts and tile sizes for a Triton matmul on Ascend, transposed or not. In Chinese.
category: writing-kernels
tags: [triton, ascend, matmul]
source:
  type: git
  url: https://github.com/mindspore-ai/akg
  ref: null
  commit: 6ec75bdf773a973e6fdbb29079613c440166d4de
  path: akg_agents/python/akg_agents/op/resources/skills/triton-ascend/guides/triton-ascend-matmul
license: Apache-2.0
notices:
- {path: akg_agents/LICENSE, size: 11357, sha256: c71d239df91726fc519c6eb72d318ec65820627232b2f796219e87dcf35d0ab4}
checked: '2026-12-31'
digest: sha256:c74258021b3e78d291cba710e76c20e9f763c76f4307f62b7d8b30050ea4f749
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 5452, sha256: 4b90502e8803b96fef8bdd1b9b41e76242153667d9731da45c9bb5a957ea789c}
risk:
  score: 100
  band: low
  rules: 4
  capabilities: []
  combinations: []
  findings: []
  mentions: []
  unparsed: []
