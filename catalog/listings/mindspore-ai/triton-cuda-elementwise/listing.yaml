# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: mindspore-ai/triton-cuda-elementwise
name: triton-cuda-elementwise
summary: Pointwise Triton kernels, with ReLU and GELU worked through. In Chinese.
category: writing-kernels
tags: [triton, nvidia, elementwise, relu, gelu]
source:
  type: git
  url: https://github.com/mindspore-ai/akg
  ref: null
  commit: 6ec75bdf773a973e6fdbb29079613c440166d4de
  path: akg_agents/python/akg_agents/op/resources/skills/triton-cuda/guides/triton-cuda-elementwise
license: Apache-2.0
notices:
- {path: akg_agents/LICENSE, size: 11357, sha256: c71d239df91726fc519c6eb72d318ec65820627232b2f796219e87dcf35d0ab4}
checked: '2026-12-31'
digest: sha256:1ddc131f81babb36e9530fbbe5a4e98ba389fc547ac1788f7247b9d4c3f2318f
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 7250, sha256: 55b54b496a0d455707589702a077b17b6077efd6c75471495bf4a73204121339}
risk:
  score: 100
  band: low
  rules: 4
  capabilities: []
  combinations: []
  findings: []
  mentions: []
  unparsed: []
