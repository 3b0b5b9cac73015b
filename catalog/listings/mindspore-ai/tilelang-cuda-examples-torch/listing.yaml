# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: mindspore-ai/tilelang-cuda-examples-torch
name: tilelang-cuda-examples-torch
summary: TileLang kernels for matmul, add, LayerNorm and GEMV, called from PyTorch. In Chinese.
category: integration
tags: [tilelang, nvidia, pytorch, matmul, layernorm]
source:
  type: git
  url: https://github.com/mindspore-ai/akg
  ref: null
  commit: 6ec75bdf773a973e6fdbb29079613c440166d4de
  path: akg_agents/python/akg_agents/op/resources/skills/tilelang-cuda/guides/tilelang-cuda-examples-torch
license: Apache-2.0
notices:
- {path: akg_agents/LICENSE, size: 11357, sha256: c71d239df91726fc519c6eb72d318ec65820627232b2f796219e87dcf35d0ab4}
checked: '2026-12-31'
digest: sha256:269c5d7e94a3a20bd1d476c279b5cbbff77ce2478edc4af60d6964d69b5b60d5
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 11682, sha256: 389f04e389478fd16559f4074d0cc194cd768cea8601930939461fda10439ab5}
risk:
  score: 100
  band: low
  rules: 4
  capabilities: []
  combinations: []
  findings: []
  mentions: []
  unparsed:
  - {file: SKILL.md, line: 320}
