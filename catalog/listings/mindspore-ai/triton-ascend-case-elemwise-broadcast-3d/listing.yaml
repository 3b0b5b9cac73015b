# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: mindspore-ai/triton-ascend-case-elemwise-broadcast-3d
name: triton-ascend-case-elemwise-broadcast-3d
summary: 'A tuning case on Ascend: a 3D broadcast with a tiny last axis, split into two kernels. In Chinese.'
category: tuning
tags: [triton, ascend, elementwise, broadcast]
source:
  type: git
  url: https://github.com/mindspore-ai/akg
  ref: null
  commit: 6ec75bdf773a973e6fdbb29079613c440166d4de
  path: akg_agents/python/akg_agents/op/resources/skills/triton-ascend/cases/triton-ascend-case-elemwise-broadcast-3d
license: Apache-2.0
notices:
- {path: akg_agents/LICENSE, size: 11357, sha256: c71d239df91726fc519c6eb72d318ec65820627232b2f796219e87dcf35d0ab4}
checked: '2026-12-31'
digest: sha256:828284cda702864f754c46ec3b1082027a68e926a343b7d8b8809c87f272e745
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 2625, sha256: 08080ca50969201b57f089f77392d226222e04098c9745ac12d80a3d6045ecc6}
risk:
  score: 100
  band: low
  rules: 4
  capabilities: []
  combinations: []
  findings: []
  mentions: []
  unparsed: []
