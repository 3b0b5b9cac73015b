# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: mindspore-ai/triton-ascend-case-index-put
name: triton-ascend-case-index-put
summary: 'A tuning case on Ascend: index_put with its indices loaded once, outside the loop. In Chinese.'
category: tuning
tags: [triton, ascend, indexing]
source:
  type: git
  url: https://github.com/mindspore-ai/akg
  ref: null
  commit: 6ec75bdf773a973e6fdbb29079613c440166d4de
  path: akg_agents/python/akg_agents/op/resources/skills/triton-ascend/cases/triton-ascend-case-index-put
license: Apache-2.0
notices:
- {path: akg_agents/LICENSE, size: 11357, sha256: c71d239df91726fc519c6eb72d318ec65820627232b2f796219e87dcf35d0ab4}
checked: '2026-12-31'
digest: sha256:f504c81539856b43a07694b99177ca82403dc5be981d78f67e0aa423a13c8a3d
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 2315, sha256: ad962172062c7e70e65419bb832ed96f50cd450d478ffb6da9065d84d7e4729e}
risk:
  score: 100
  band: low
  rules: 4
  capabilities: []
  combinations: []
  findings: []
  mentions: []
  unparsed: []
