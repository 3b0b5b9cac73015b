# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: mindspore-ai/triton-ascend-performance-improvement
name: triton-ascend-performance-improvement
summary: Lessons on tiles, loads and reductions from automated tuning runs on Ascend. In Chinese.
category: tuning
tags: [triton, ascend]
source:
  type: git
  url: https://github.com/mindspore-ai/akg
  ref: null
  commit: 6ec75bdf773a973e6fdbb29079613c440166d4de
  path: akg_agents/python/akg_agents/op/resources/skills/triton-ascend/evolved-improvement/triton-ascend-performance-improvement
license: Apache-2.0
notices:
- {path: akg_agents/LICENSE, size: 11357, sha256: c71d239df91726fc519c6eb72d318ec65820627232b2f796219e87dcf35d0ab4}
checked: '2026-12-31'
digest: sha256:290032474dbf8f9a6b248d13632530503c77323d1214f5089e4e5e1a7a883cef
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 3830, sha256: afe73dc7f4eb78909a64d0b633322833866655e50143375e1675a578a90e2e3b}
risk:
  score: 100
  band: low
  rules: 4
  capabilities: []
  combinations: []
  findings: []
  mentions: []
  unparsed: []
