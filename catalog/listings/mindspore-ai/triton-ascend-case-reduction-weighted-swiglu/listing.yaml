# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: mindspore-ai/triton-ascend-case-reduction-weighted-swiglu
name: triton-ascend-case-reduction-weighted-swiglu
summary: 'A tuning case on Ascend: the backward pass of a weighted SwiGLU, flattened to 2D. In Chinese.'
category: tuning
tags: [triton, ascend, reduction, swiglu]
source:
  type: git
  url: https://github.com/mindspore-ai/akg
  ref: null
  commit: 6ec75bdf773a973e6fdbb29079613c440166d4de
  path: akg_agents/python/akg_agents/op/resources/skills/triton-ascend/cases/triton-ascend-case-reduction-weighted-swiglu
license: Apache-2.0
notices:
- {path: akg_agents/LICENSE, size: 11357, sha256: c71d239df91726fc519c6eb72d318ec65820627232b2f796219e87dcf35d0ab4}
checked: '2026-12-31'
digest: sha256:ef36f23f6cb2d80a9a4efaa6984adaef484e403624dc0983a981b6ac3f533b1b
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 2295, sha256: c6e22c84891396c92c869924ebbb0fd28d0444536123a4688ced8e1a06689ec5}
risk:
  score: 100
  band: low
  rules: 4
  capabilities: []
  combinations: []
  findings: []
  mentions: []
  unparsed: []
