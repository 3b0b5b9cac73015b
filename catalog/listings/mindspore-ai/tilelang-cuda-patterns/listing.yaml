# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: mindspore-ai/tilelang-cuda-patterns
name: tilelang-cuda-patterns
summary: TileLang templates for elementwise operations, reductions, matmul and GEMV. In Chinese.
category: writing-kernels
tags: [tilelang, nvidia, elementwise, reduction, matmul]
source:
  type: git
  url: https://github.com/mindspore-ai/akg
  ref: null
  commit: 6ec75bdf773a973e6fdbb29079613c440166d4de
  path: akg_agents/python/akg_agents/op/resources/skills/tilelang-cuda/guides/tilelang-cuda-patterns
license: Apache-2.0
notices:
- {path: akg_agents/LICENSE, size: 11357, sha256: c71d239df91726fc519c6eb72d318ec65820627232b2f796219e87dcf35d0ab4}
checked: '2026-12-31'
digest: sha256:230067fc11b7357b249619253f543274d6786e49bdcd0234ec16635fa4cb0f34
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 8714, sha256: 9fc6fa39fa6a8159b014f36163c03cdfd880a5aa80c98e21b2d6f0db93c8be21}
risk:
  score: 100
  band: low
  rules: 4
  capabilities: []
  combinations: []
  findings: []
  mentions: []
  unparsed: []
