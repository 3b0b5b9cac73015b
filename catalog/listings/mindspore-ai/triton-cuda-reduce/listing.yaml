# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: mindspore-ai/triton-cuda-reduce
name: triton-cuda-reduce
summary: Sums, softmax and LayerNorm as Triton reductions that keep their precision. In Chinese.
category: writing-kernels
tags: [triton, nvidia, reduction, softmax, layernorm]
source:
  type: git
  url: https://github.com/mindspore-ai/akg
  ref: null
  commit: 6ec75bdf773a973e6fdbb29079613c440166d4de
  path: akg_agents/python/akg_agents/op/resources/skills/triton-cuda/guides/triton-cuda-reduce
license: Apache-2.0
notices:
- {path: akg_agents/LICENSE, size: 11357, sha256: c71d239df91726fc519c6eb72d318ec65820627232b2f796219e87dcf35d0ab4}
checked: '2026-12-31'
digest: sha256:3c91e8dfeb79100b0add999d6e2018fd02fdae657acdd569eddffbef8224ef01
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 8805, sha256: 5229aceee17821f6fd40b523cd2ec97677914b7d992c9bbceb089f386009ea29}
risk:
  score: 100
  band: low
  rules: 4
  capabilities: []
  combinations: []
  findings: []
  mentions: []
  unparsed:
  - {file: SKILL.md, line: 275}
