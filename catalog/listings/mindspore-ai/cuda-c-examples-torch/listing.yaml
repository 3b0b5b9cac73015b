# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: mindspore-ai/cuda-c-examples-torch
name: cuda-c-examples-torch
summary: Six CUDA kernels built inline as PyTorch extensions, from vector add to LayerNorm. In Chinese.
category: integration
tags: [cuda, nvidia, pytorch]
source:
  type: git
  url: https://github.com/mindspore-ai/akg
  ref: null
  commit: 6ec75bdf773a973e6fdbb29079613c440166d4de
  path: akg_agents/python/akg_agents/op/resources/skills/cuda-c/guides/cuda-c-examples-torch
license: Apache-2.0
notices:
- {path: akg_agents/LICENSE, size: 11357, sha256: c71d239df91726fc519c6eb72d318ec65820627232b2f796219e87dcf35d0ab4}
checked: '2026-12-31'
digest: sha256:1f280a7e06e5cd60d794f98b0b499bf2af1f0ef2d9c82a5fdca5ede98126b5c6
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 14880, sha256: 1c1a40230cdaa2cc3bfc915b8e849b0a8aa48e39d804e4de957c4236daea1e13}
risk:
  score: 100
  band: low
  rules: 4
  capabilities: []
  combinations: []
  findings: []
  mentions: []
  unparsed: []
