# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: mindspore-ai/triton-ascend-case-reduction-prod-small
name: triton-ascend-case-reduction-prod-small
summary: 'A tuning case on Ascend: a product built from tl.reduce and a combining function. In Chinese.'
category: tuning
tags: [triton, ascend, reduction]
source:
  type: git
  url: https://github.com/mindspore-ai/akg
  ref: null
  commit: 6ec75bdf773a973e6fdbb29079613c440166d4de
  path: akg_agents/python/akg_agents/op/resources/skills/triton-ascend/cases/triton-ascend-case-reduction-prod-small
license: Apache-2.0
notices:
- {path: akg_agents/LICENSE, size: 11357, sha256: c71d239df91726fc519c6eb72d318ec65820627232b2f796219e87dcf35d0ab4}
checked: '2026-12-31'
digest: sha256:0c40701d23f483afdb3ef78fc972b9873c3a736ef9a487d0e08509fea827120f
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 1860, sha256: 80a77ea5aeb09be206419d1624ecfc2806c1135ed517984fc63b785b557c87f5}
risk:
  score: 100
  band: low
  rules: 4
  capabilities: []
  combinations: []
  findings: []
  mentions: []
  unparsed:
  - {file: SKILL.md, line: 20}
