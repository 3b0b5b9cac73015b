# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: mindspore-ai/pypto-pitfalls
name: pypto-pitfalls
summary: Mistakes that break a first PyPTO kernel, each beside its fix. In Chinese.
category: debugging
tags: [pypto, ascend]
source:
  type: git
  url: https://github.com/mindspore-ai/akg
  ref: null
  commit: 6ec75bdf773a973e6fdbb29079613c440166d4de
  path: akg_agents/python/akg_agents/op/resources/skills/pypto/guides/pypto-pitfalls
license: Apache-2.0
notices:
- {path: akg_agents/LICENSE, size: 11357, sha256: c71d239df91726fc519c6eb72d318ec65820627232b2f796219e87dcf35d0ab4}
checked: '2026-12-31'
digest: sha256:270912208382aeeb39021ed98849cfaac4026796c63a002209e096a0a71b90ed
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 8999, sha256: c6a229c785c6727ef0b94d1c030a0eb054773096df1f2f2aa4f6fe43ada46685}
risk:
  score: 100
  band: low
  rules: 4
  capabilities: []
  combinations: []
  findings: []
  mentions: []
  unparsed: []
