# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: mindspore-ai/triton-ascend-optimization
name: triton-ascend-optimization
summary: A short checklist for speed and numerical safety in Triton on Ascend. In Chinese.
category: tuning
tags: [triton, ascend]
source:
  type: git
  url: https://github.com/mindspore-ai/akg
  ref: null
  commit: 6ec75bdf773a973e6fdbb29079613c440166d4de
  path: akg_agents/python/akg_agents/op/resources/skills/triton-ascend/fundamentals/triton-ascend-optimization
license: Apache-2.0
notices:
- {path: akg_agents/LICENSE, size: 11357, sha256: c71d239df91726fc519c6eb72d318ec65820627232b2f796219e87dcf35d0ab4}
checked: '2026-12-31'
digest: sha256:30e9772c32b7306c4b3256b682259f4d0cb84b41b97817a3ae2039450a05db59
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 3174, sha256: 021f73e200376cd2ba3587ca12506d8760cfca5956b5c1c9c6a46197bcdfbab4}
risk:
  score: 100
  band: low
  rules: 4
  capabilities: []
  combinations: []
  findings: []
  mentions: []
  unparsed: []
