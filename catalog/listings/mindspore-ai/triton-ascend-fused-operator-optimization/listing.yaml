# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: mindspore-ai/triton-ascend-fused-operator-optimization
name: triton-ascend-fused-operator-optimization
summary: Estimating what a fusion can gain on Ascend, then cutting its passes over memory. In Chinese.
category: tuning
tags: [triton, ascend, fusion]
source:
  type: git
  url: https://github.com/mindspore-ai/akg
  ref: null
  commit: 6ec75bdf773a973e6fdbb29079613c440166d4de
  path: akg_agents/python/akg_agents/op/resources/skills/triton-ascend/evolved-improvement/triton-ascend-fused-operator-optimization
license: Apache-2.0
notices:
- {path: akg_agents/LICENSE, size: 11357, sha256: c71d239df91726fc519c6eb72d318ec65820627232b2f796219e87dcf35d0ab4}
checked: '2026-12-31'
digest: sha256:f00ad949400c5affdada60e3f875cea494e20d8e1a8f74f7fe5f24bf062734d3
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 6894, sha256: 17f5247b671a300422d1676198903b100640cb39afb7ffbb0c0530e70e19766c}
risk:
  score: 100
  band: low
  rules: 4
  capabilities: []
  combinations: []
  findings: []
  mentions: []
  unparsed:
  - {file: SKILL.md, line: 143}
