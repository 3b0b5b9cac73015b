# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: mindspore-ai/triton-ascend-case-reduction-amax-medium
name: triton-ascend-case-reduction-amax-medium
summary: 'A tuning case on Ascend: a row maximum that reduces once, after its loop. In Chinese.'
category: tuning
tags: [triton, ascend, reduction]
source:
  type: git
  url: https://github.com/mindspore-ai/akg
  ref: null
  commit: 6ec75bdf773a973e6fdbb29079613c440166d4de
  path: akg_agents/python/akg_agents/op/resources/skills/triton-ascend/cases/triton-ascend-case-reduction-amax-medium
license: Apache-2.0
notices:
- {path: akg_agents/LICENSE, size: 11357, sha256: c71d239df91726fc519c6eb72d318ec65820627232b2f796219e87dcf35d0ab4}
checked: '2026-12-31'
digest: sha256:f5061c010187ee6b98025adcc7a37b4247e5527e36a4862754674d57ef5fc88d
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 1559, sha256: 3f582d4d7c3c1079f5e6c06462dbeeba9927ee697f05ad8f71f5b55824463136}
risk:
  score: 100
  band: low
  rules: 4
  capabilities: []
  combinations: []
  findings: []
  mentions: []
  unparsed: []
