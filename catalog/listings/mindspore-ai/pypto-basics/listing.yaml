# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: mindspore-ai/pypto-basics
name: pypto-basics
summary: Ground rules for PyPTO kernels on static shapes, tiles and loops. In Chinese.
category: writing-kernels
tags: [pypto, ascend]
source:
  type: git
  url: https://github.com/mindspore-ai/akg
  ref: null
  commit: 6ec75bdf773a973e6fdbb29079613c440166d4de
  path: akg_agents/python/akg_agents/op/resources/skills/pypto/guides/pypto-basics
license: Apache-2.0
notices:
- {path: akg_agents/LICENSE, size: 11357, sha256: c71d239df91726fc519c6eb72d318ec65820627232b2f796219e87dcf35d0ab4}
checked: '2026-12-31'
digest: sha256:3297e8ffeddb75166b16a91924c7f2e958c4bbd089bfa47d85e03c0549804353
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 8693, sha256: cd17b09469a6dafa9ef06c31fe7b774b10649264b95374fc6ab0e12cb52e47fc}
risk:
  score: 100
  band: low
  rules: 4
  capabilities: []
  combinations: []
  findings: []
  mentions: []
  unparsed: []
