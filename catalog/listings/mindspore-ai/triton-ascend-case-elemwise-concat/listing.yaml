# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: mindspore-ai/triton-ascend-case-elemwise-concat
name: triton-ascend-case-elemwise-concat
summary: 'A tuning case on Ascend: slicing and concatenating in one kernel, by index arithmetic. In Chinese.'
category: tuning
tags: [triton, ascend, elementwise, fusion]
source:
  type: git
  url: https://github.com/mindspore-ai/akg
  ref: null
  commit: 6ec75bdf773a973e6fdbb29079613c440166d4de
  path: akg_agents/python/akg_agents/op/resources/skills/triton-ascend/cases/triton-ascend-case-elemwise-concat
license: Apache-2.0
notices:
- {path: akg_agents/LICENSE, size: 11357, sha256: c71d239df91726fc519c6eb72d318ec65820627232b2f796219e87dcf35d0ab4}
checked: '2026-12-31'
digest: sha256:ca0f2ba2c0987a33d0f47e662db7585933a34d4169f8afac1794371f73a96d82
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 2711, sha256: 763157736a1c3de44c8aed4b0c6e9c803225908a41b83848be3ae1c110bfcc74}
risk:
  score: 100
  band: low
  rules: 4
  capabilities: []
  combinations: []
  findings: []
  mentions: []
  unparsed: []
