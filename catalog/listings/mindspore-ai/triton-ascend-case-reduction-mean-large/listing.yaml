# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: mindspore-ai/triton-ascend-case-reduction-mean-large
name: triton-ascend-case-reduction-mean-large
summary: 'A tuning case on Ascend: a mean over the last axis, with many rows to each program. In Chinese.'
category: tuning
tags: [triton, ascend, reduction]
source:
  type: git
  url: https://github.com/mindspore-ai/akg
  ref: null
  commit: 6ec75bdf773a973e6fdbb29079613c440166d4de
  path: akg_agents/python/akg_agents/op/resources/skills/triton-ascend/cases/triton-ascend-case-reduction-mean-large
license: Apache-2.0
notices:
- {path: akg_agents/LICENSE, size: 11357, sha256: c71d239df91726fc519c6eb72d318ec65820627232b2f796219e87dcf35d0ab4}
checked: '2026-12-31'
digest: sha256:e5960e9730c8050aa4fc96d0865d9eb76181fd56d40d2593a622f43acc9536b3
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 1752, sha256: a0ce3a89be1c4425a2e41b4c48e507a5a008f35e19922eafba9b4d8f3feb6b06}
risk:
  score: 100
  band: low
  rules: 4
  capabilities: []
  combinations: []
  findings: []
  mentions: []
  unparsed: []
