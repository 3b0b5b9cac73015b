# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: mindspore-ai/pypto-loop-view
name: pypto-loop-view
summary: Why a view inside a PyPTO loop needs a constant shape, and how to treat the tail. In Chinese.
category: debugging
tags: [pypto, ascend]
source:
  type: git
  url: https://github.com/mindspore-ai/akg
  ref: null
  commit: 6ec75bdf773a973e6fdbb29079613c440166d4de
  path: akg_agents/python/akg_agents/op/resources/skills/pypto/guides/pypto-loop-view
license: Apache-2.0
notices:
- {path: akg_agents/LICENSE, size: 11357, sha256: c71d239df91726fc519c6eb72d318ec65820627232b2f796219e87dcf35d0ab4}
checked: '2026-12-31'
digest: sha256:47a87b13c83e010aa681f2ce0ef1ccaa29b29b445d0113f44ea88518fd53588a
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 4515, sha256: 07ff79e832b3a5b860b340d9b31d9807c4685a67468296f78a2b618bf2e0660d}
risk:
  score: 100
  band: low
  rules: 4
  capabilities: []
  combinations: []
  findings: []
  mentions: []
  unparsed: []
