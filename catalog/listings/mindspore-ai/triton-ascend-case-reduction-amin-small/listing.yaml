# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: mindspore-ai/triton-ascend-case-reduction-amin-small
name: triton-ascend-case-reduction-amin-small
summary: 'A tuning case on Ascend: how many cores to use for the minimum of a mid-sized vector. In Chinese.'
category: tuning
tags: [triton, ascend, reduction]
source:
  type: git
  url: https://github.com/mindspore-ai/akg
  ref: null
  commit: 6ec75bdf773a973e6fdbb29079613c440166d4de
  path: akg_agents/python/akg_agents/op/resources/skills/triton-ascend/cases/triton-ascend-case-reduction-amin-small
license: Apache-2.0
notices:
- {path: akg_agents/LICENSE, size: 11357, sha256: c71d239df91726fc519c6eb72d318ec65820627232b2f796219e87dcf35d0ab4}
checked: '2026-12-31'
digest: sha256:5440b808aac8c247ac950484c7b0337f0a9fa4e2168c6f0d159d1b519094872e
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 1097, sha256: 0589da19848566c55c437da128396d26642dd054d9be6847a098797184f2e68b}
risk:
  score: 100
  band: low
  rules: 4
  capabilities: []
  combinations: []
  findings: []
  mentions: []
  unparsed: []
