# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: mindspore-ai/triton-cuda-examples-torch
name: triton-cuda-examples-torch
summary: Five Triton examples wrapped as PyTorch modules, from vector add to matmul. In Chinese.
category: integration
tags: [triton, nvidia, pytorch, softmax, layernorm, matmul]
source:
  type: git
  url: https://github.com/mindspore-ai/akg
  ref: null
  commit: 6ec75bdf773a973e6fdbb29079613c440166d4de
  path: akg_agents/python/akg_agents/op/resources/skills/triton-cuda/guides/triton-cuda-examples-torch
license: Apache-2.0
notices:
- {path: akg_agents/LICENSE, size: 11357, sha256: c71d239df91726fc519c6eb72d318ec65820627232b2f796219e87dcf35d0ab4}
checked: '2026-12-31'
digest: sha256:6fb04d27edecf4ac94cd20a4ea4df46fcfe1e404c78169013aa50c26f0e1cfcf
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 11585, sha256: 85cf68ece137445592e7f8742d26293b05a6e81ccc9a719488181618d93965d8}
risk:
  score: 100
  band: low
  rules: 4
  capabilities: []
  combinations: []
  findings: []
  mentions: []
  unparsed: []
