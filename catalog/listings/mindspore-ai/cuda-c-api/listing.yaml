# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: mindspore-ai/cuda-c-api
name: cuda-c-api
summary: CUDA C's qualifiers, launch syntax and built-in functions at a glance. In Chinese.
category: reference
tags: [cuda, nvidia]
source:
  type: git
  url: https://github.com/mindspore-ai/akg
  ref: null
  commit: 6ec75bdf773a973e6fdbb29079613c440166d4de
  path: akg_agents/python/akg_agents/op/resources/skills/cuda-c/guides/cuda-c-api
license: Apache-2.0
notices:
- {path: akg_agents/LICENSE, size: 11357, sha256: c71d239df91726fc519c6eb72d318ec65820627232b2f796219e87dcf35d0ab4}
checked: '2026-12-31'
digest: sha256:10abd454ba68adcc7071528124a7c063ef600133efa68d5be655e4286173562a
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 8679, sha256: 1b2501767b29142d7c51cf9c7f82016010b5d93b89c15a3f99913d3d2d99005a}
risk:
  score: 100
  band: low
  rules: 4
  capabilities: []
  combinations: []
  findings: []
  mentions: []
  unparsed: []
