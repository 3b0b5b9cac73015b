# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: mindspore-ai/triton-cuda-api
name: triton-cuda-api
summary: Triton's loads, stores, reductions, dot products and atomics, each with a usage. In Chinese.
category: reference
tags: [triton, nvidia]
source:
  type: git
  url: https://github.com/mindspore-ai/akg
  ref: null
  commit: 6ec75bdf773a973e6fdbb29079613c440166d4de
  path: akg_agents/python/akg_agents/op/resources/skills/triton-cuda/guides/triton-cuda-api
license: Apache-2.0
notices:
- {path: akg_agents/LICENSE, size: 11357, sha256: c71d239df91726fc519c6eb72d318ec65820627232b2f796219e87dcf35d0ab4}
checked: '2026-12-31'
digest: sha256:9f30426ad2ae23ac65ebbe4f6be5b6d5d5d285ea2a18063de7d17bbd036bc74b
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 8482, sha256: 64c66001e2734fefa0832ec945cb4ec266c5af996fd627d2d21e8bfc99de816c}
risk:
  score: 100
  band: low
  rules: 4
  capabilities: []
  combinations: []
  findings: []
  mentions: []
  unparsed:
  - {file: SKILL.md, line: 19}
