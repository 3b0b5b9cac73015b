# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: mindspore-ai/triton-ascend-error-fix
name: triton-ascend-error-fix
summary: Fixes for buffer overflows, compiler failures and wrong results in Triton on Ascend. In Chinese.
category: debugging
tags: [triton, ascend]
source:
  type: git
  url: https://github.com/mindspore-ai/akg
  ref: null
  commit: 6ec75bdf773a973e6fdbb29079613c440166d4de
  path: akg_agents/python/akg_agents/op/resources/skills/triton-ascend/evolved-fix/triton-ascend-error-fix
license: Apache-2.0
notices:
- {path: akg_agents/LICENSE, size: 11357, sha256: c71d239df91726fc519c6eb72d318ec65820627232b2f796219e87dcf35d0ab4}
checked: '2026-12-31'
digest: sha256:087eca40332798e81dc14c65f047bbbc578be0c4153d96d5835565350a69ca51
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 5787, sha256: ff500f9a4e892fb706970744a5779e2f08933ec00885001e78a384ae0db28333}
risk:
  score: 100
  band: low
  rules: 4
  capabilities: []
  combinations: []
  findings: []
  mentions: []
  unparsed: []
