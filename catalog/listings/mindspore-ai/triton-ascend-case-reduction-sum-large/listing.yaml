# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: mindspore-ai/triton-ascend-case-reduction-sum-large
name: triton-ascend-case-reduction-sum-large
summary: 'A tuning case on Ascend: summing tens of thousands of mid-length rows. In Chinese.'
category: tuning
tags: [triton, ascend, reduction, sum]
source:
  type: git
  url: https://github.com/mindspore-ai/akg
  ref: null
  commit: 6ec75bdf773a973e6fdbb29079613c440166d4de
  path: akg_agents/python/akg_agents/op/resources/skills/triton-ascend/cases/triton-ascend-case-reduction-sum-large
license: Apache-2.0
notices:
- {path: akg_agents/LICENSE, size: 11357, sha256: c71d239df91726fc519c6eb72d318ec65820627232b2f796219e87dcf35d0ab4}
checked: '2026-12-31'
digest: sha256:f105a52cb6148d5aa54c7199591f621557049bf69a145be3f624fe2e5a72de31
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 1668, sha256: a60d19090d99d70cb278e5480d592a2c6686e449ec20f645c2d4ec128b17bd43}
risk:
  score: 100
  band: low
  rules: 4
  capabilities: []
  combinations: []
  findings: []
  mentions: []
  unparsed: []
