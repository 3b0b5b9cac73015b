# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: mindspore-ai/triton-ascend-examples-mindspore
name: triton-ascend-examples-mindspore
summary: Calling Triton kernels from MindSpore on Ascend, and how that differs from PyTorch. In Chinese.
category: integration
tags: [triton, ascend, mindspore]
source:
  type: git
  url: https://github.com/mindspore-ai/akg
  ref: null
  commit: 6ec75bdf773a973e6fdbb29079613c440166d4de
  path: akg_agents/python/akg_agents/op/resources/skills/triton-ascend/examples/triton-ascend-examples-mindspore
license: Apache-2.0
notices:
- {path: akg_agents/LICENSE, size: 11357, sha256: c71d239df91726fc519c6eb72d318ec65820627232b2f796219e87dcf35d0ab4}
checked: '2026-12-31'
digest: sha256:9f6ac64316d8f2d4018988a7c2960e7bfd6a4a104c0aeefaa4cfe41525e5ac95
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 4297, sha256: 1a28d1fec28e50bd2a7ec08ba5fe2df856cda4fe48b9b97f0b2b8fab316bca2b}
risk:
  score: 100
  band: low
  rules: 4
  capabilities: []
  combinations: []
  findings: []
  mentions: []
  unparsed: []
