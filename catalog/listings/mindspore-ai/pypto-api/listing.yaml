# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: mindspore-ai/pypto-api
name: pypto-api
summary: PyPTO's functions on one page, each with its restrictions. In Chinese.
category: reference
tags: [pypto, ascend]
source:
  type: git
  url: https://github.com/mindspore-ai/akg
  ref: null
  commit: 6ec75bdf773a973e6fdbb29079613c440166d4de
  path: akg_agents/python/akg_agents/op/resources/skills/pypto/guides/pypto-api
license: Apache-2.0
notices:
- {path: akg_agents/LICENSE, size: 11357, sha256: c71d239df91726fc519c6eb72d318ec65820627232b2f796219e87dcf35d0ab4}
checked: '2026-12-31'
digest: sha256:c604dcb52485ddb0fe79a327d1f4be6c6e41ed291ecaa014274d6fcf04b338bd
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 4654, sha256: 48a44a1832145a0dc13ce6e6a7004e8ce410021fd808a8af373dda026515db80}
risk:
  score: 100
  band: low
  rules: 4
  capabilities: []
  combinations: []
  findings: []
  mentions: []
  unparsed: []
