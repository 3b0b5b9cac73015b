# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: mindspore-ai/triton-ascend-ascend-hardware-constraints
name: triton-ascend-ascend-hardware-constraints
summary: Working out whether a tile fits Ascend's on-chip buffers, and known compiler limits. In Chinese.
category: reference
tags: [triton, ascend, memory]
source:
  type: git
  url: https://github.com/mindspore-ai/akg
  ref: null
  commit: 6ec75bdf773a973e6fdbb29079613c440166d4de
  path: akg_agents/python/akg_agents/op/resources/skills/triton-ascend/fundamentals/triton-ascend-ascend-hardware-constraints
license: Apache-2.0
notices:
- {path: akg_agents/LICENSE, size: 11357, sha256: c71d239df91726fc519c6eb72d318ec65820627232b2f796219e87dcf35d0ab4}
checked: '2026-12-31'
digest: sha256:03df85245496a1b2896b487c2697d7b499f3612fd8290ae967272d1a1a3ae4f4
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 3814, sha256: 3f1edab7057d15e18c227bcd982fc793061a72921f411707c289665c10aaa147}
risk:
  score: 100
  band: low
  rules: 4
  capabilities: []
  combinations: []
  findings: []
  mentions: []
  unparsed: []
