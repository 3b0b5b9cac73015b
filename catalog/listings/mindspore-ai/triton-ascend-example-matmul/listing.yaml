# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: mindspore-ai/triton-ascend-example-matmul
name: triton-ascend-example-matmul
summary: A tiled matmul to copy for Triton on Ascend's Cube cores. In Chinese.
category: writing-kernels
tags: [triton, ascend, matmul]
source:
  type: git
  url: https://github.com/mindspore-ai/akg
  ref: null
  commit: 6ec75bdf773a973e6fdbb29079613c440166d4de
  path: akg_agents/python/akg_agents/op/resources/skills/triton-ascend/examples/triton-ascend-example-matmul
license: Apache-2.0
notices:
- {path: akg_agents/LICENSE, size: 11357, sha256: c71d239df91726fc519c6eb72d318ec65820627232b2f796219e87dcf35d0ab4}
checked: '2026-12-31'
digest: sha256:1e0740fb5cbc8691b4c66d0e83aaa2c90df6d7d3b633e2df131160c117047b18
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 3105, sha256: 55ad24f54eaa57fd11712a39154afad60980fd03ee22f6b73d3c46a2dc280860}
risk:
  score: 100
  band: low
  rules: 4
  capabilities: []
  combinations: []
  findings: []
  mentions: []
  unparsed: []
