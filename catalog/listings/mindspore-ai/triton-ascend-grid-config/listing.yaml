# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: mindspore-ai/triton-ascend-grid-config
name: triton-ascend-grid-config
summary: Matching a Triton grid to the number of Ascend cores, even for very large shapes. In Chinese.
category: tuning
tags: [triton, ascend]
source:
  type: git
  url: https://github.com/mindspore-ai/akg
  ref: null
  commit: 6ec75bdf773a973e6fdbb29079613c440166d4de
  path: akg_agents/python/akg_agents/op/resources/skills/triton-ascend/fundamentals/triton-ascend-grid-config
license: Apache-2.0
notices:
- {path: akg_agents/LICENSE, size: 11357, sha256: c71d239df91726fc519c6eb72d318ec65820627232b2f796219e87dcf35d0ab4}
checked: '2026-12-31'
digest: sha256:0d17976df50438cca6ae96e58b8d591d53e944185be6cc7b56ac5fc496548d42
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 2748, sha256: c8cef7a8308135e931fb8b711a3ebd538719d5ecd14a3fe7daaa33b1bc8a3e0a}
risk:
  score: 100
  band: low
  rules: 4
  capabilities: []
  combinations: []
  findings: []
  mentions: []
  unparsed:
  - {file: SKILL.md, line: 79}
