# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: mindspore-ai/triton-ascend-case-elemwise-broadcast-2d
name: triton-ascend-case-elemwise-broadcast-2d
summary: 'A tuning case on Ascend: a 2D broadcast division that keeps its short axis whole. In Chinese.'
category: tuning
tags: [triton, ascend, elementwise, broadcast]
source:
  type: git
  url: https://github.com/mindspore-ai/akg
  ref: null
  commit: 6ec75bdf773a973e6fdbb29079613c440166d4de
  path: akg_agents/python/akg_agents/op/resources/skills/triton-ascend/cases/triton-ascend-case-elemwise-broadcast-2d
license: Apache-2.0
notices:
- {path: akg_agents/LICENSE, size: 11357, sha256: c71d239df91726fc519c6eb72d318ec65820627232b2f796219e87dcf35d0ab4}
checked: '2026-12-31'
digest: sha256:2db41f0a26344efb19b0fd5fe36365d218307775633604f25c96506334188276
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 2656, sha256: 2afa5ec5c161c7882c3a8b601bb046ded66275ce0d943c48ada50cd3cea17139}
risk:
  score: 100
  band: low
  rules: 4
  capabilities: []
  combinations: []
  findings: []
  mentions: []
  unparsed: []
