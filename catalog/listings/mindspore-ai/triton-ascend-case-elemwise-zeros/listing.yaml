# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: mindspore-ai/triton-ascend-case-elemwise-zeros
name: triton-ascend-case-elemwise-zeros
summary: 'A tuning case on Ascend: filling a small tensor is quickest on few cores. In Chinese.'
category: tuning
tags: [triton, ascend, elementwise]
source:
  type: git
  url: https://github.com/mindspore-ai/akg
  ref: null
  commit: 6ec75bdf773a973e6fdbb29079613c440166d4de
  path: akg_agents/python/akg_agents/op/resources/skills/triton-ascend/cases/triton-ascend-case-elemwise-zeros
license: Apache-2.0
notices:
- {path: akg_agents/LICENSE, size: 11357, sha256: c71d239df91726fc519c6eb72d318ec65820627232b2f796219e87dcf35d0ab4}
checked: '2026-12-31'
digest: sha256:38e1f5307c1915009e514f61e0d7782ea604756eab18259c0069d33bf12d0ef8
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 1513, sha256: fddc8cc71cdab815349131a64aa19e976a4eaca119721aebfada4a357bdc33d4}
risk:
  score: 100
  band: low
  rules: 4
  capabilities: []
  combinations: []
  findings: []
  mentions: []
  unparsed: []
