# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: mindspore-ai/triton-ascend-case-reduction-amin-medium
name: triton-ascend-case-reduction-amin-medium
summary: 'A tuning case on Ascend: how wide a tile to take for the minimum of long rows. In Chinese.'
category: tuning
tags: [triton, ascend, reduction]
source:
  type: git
  url: https://github.com/mindspore-ai/akg
  ref: null
  commit: 6ec75bdf773a973e6fdbb29079613c440166d4de
  path: akg_agents/python/akg_agents/op/resources/skills/triton-ascend/cases/triton-ascend-case-reduction-amin-medium
license: Apache-2.0
notices:
- {path: akg_agents/LICENSE, size: 11357, sha256: c71d239df91726fc519c6eb72d318ec65820627232b2f796219e87dcf35d0ab4}
checked: '2026-12-31'
digest: sha256:42492574d4965113a977af95bdec1babc5d8744d2449b19f6f40573fff0df06b
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 1645, sha256: 7a30ccf9c3a6b1b7408161f74781e2d8a5b1444c436c042d9975e8d8802539eb}
risk:
  score: 100
  band: low
  rules: 4
  capabilities: []
  combinations: []
  findings: []
  mentions: []
  unparsed: []
