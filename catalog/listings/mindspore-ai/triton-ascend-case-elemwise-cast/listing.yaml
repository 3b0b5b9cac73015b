# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: mindspore-ai/triton-ascend-case-elemwise-cast
name: triton-ascend-case-elemwise-cast
summary: 'A tuning case on Ascend: an int8 to float16 cast, tiled to fill the on-chip buffer. In Chinese.'
category: tuning
tags: [triton, ascend, elementwise]
source:
  type: git
  url: https://github.com/mindspore-ai/akg
  ref: null
  commit: 6ec75bdf773a973e6fdbb29079613c440166d4de
  path: akg_agents/python/akg_agents/op/resources/skills/triton-ascend/cases/triton-ascend-case-elemwise-cast
license: Apache-2.0
notices:
- {path: akg_agents/LICENSE, size: 11357, sha256: c71d239df91726fc519c6eb72d318ec65820627232b2f796219e87dcf35d0ab4}
checked: '2026-12-31'
digest: sha256:29f49284c09f42ac07e3063394281b426df7ba4cb54c46651cb5a4cb31dd5d51
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 2235, sha256: 48b16dc72d3502ec2af35ad55d0d4f79347a3658299d3d25742eacc9d1ae1319}
risk:
  score: 100
  band: low
  rules: 4
  capabilities: []
  combinations: []
  findings: []
  mentions: []
  unparsed: []
