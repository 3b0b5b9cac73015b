# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: mindspore-ai/triton-ascend-case-reduction-sum-fused
name: triton-ascend-case-reduction-sum-fused
summary: 'A tuning case on Ascend: elementwise work folded into the sum that follows it. In Chinese.'
category: tuning
tags: [triton, ascend, reduction, sum, fusion]
source:
  type: git
  url: https://github.com/mindspore-ai/akg
  ref: null
  commit: 6ec75bdf773a973e6fdbb29079613c440166d4de
  path: akg_agents/python/akg_agents/op/resources/skills/triton-ascend/cases/triton-ascend-case-reduction-sum-fused
license: Apache-2.0
notices:
- {path: akg_agents/LICENSE, size: 11357, sha256: c71d239df91726fc519c6eb72d318ec65820627232b2f796219e87dcf35d0ab4}
checked: '2026-12-31'
digest: sha256:8551e71f6708d1ec6a499a92b0292cb69925f5b80bb8fd85ae6cee710d6f2259
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 1880, sha256: cfdf0724aab830ab77d823b4206a5e32ffeecef97cd9ea138af9af80a82e228d}
risk:
  score: 100
  band: low
  rules: 4
  capabilities: []
  combinations: []
  findings: []
  mentions: []
  unparsed: []
