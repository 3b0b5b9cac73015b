# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: mindspore-ai/pypto-optimization
name: pypto-optimization
summary: The order in which to tune PyPTO's tiles and loops, mostly for reductions. In Chinese.
category: tuning
tags: [pypto, ascend, reduction]
source:
  type: git
  url: https://github.com/mindspore-ai/akg
  ref: null
  commit: 6ec75bdf773a973e6fdbb29079613c440166d4de
  path: akg_agents/python/akg_agents/op/resources/skills/pypto/guides/pypto-optimization
license: Apache-2.0
notices:
- {path: akg_agents/LICENSE, size: 11357, sha256: c71d239df91726fc519c6eb72d318ec65820627232b2f796219e87dcf35d0ab4}
checked: '2026-12-31'
digest: sha256:9e2430ca8b2be025774154c3ade7fa3de147e359896bdc1b8901e52301e02d72
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 12475, sha256: f57f2afea54633d3edcc63aedd35bbd33555d8e28a5d1692d3a18cfa50ecb827}
risk:
  score: 100
  band: low
  rules: 4
  capabilities: []
  combinations: []
  findings: []
  mentions: []
  unparsed: []
