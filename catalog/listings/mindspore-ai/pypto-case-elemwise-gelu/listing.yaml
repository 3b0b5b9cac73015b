# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: mindspore-ai/pypto-case-elemwise-gelu
name: pypto-case-elemwise-gelu
summary: GELU in PyPTO on a flattened tensor, written without a tanh function. In Chinese.
category: writing-kernels
tags: [pypto, ascend, gelu]
source:
  type: git
  url: https://github.com/mindspore-ai/akg
  ref: null
  commit: 6ec75bdf773a973e6fdbb29079613c440166d4de
  path: akg_agents/python/akg_agents/op/resources/skills/pypto/cases/pypto-case-elemwise-gelu
license: Apache-2.0
notices:
- {path: akg_agents/LICENSE, size: 11357, sha256: c71d239df91726fc519c6eb72d318ec65820627232b2f796219e87dcf35d0ab4}
checked: '2026-12-31'
digest: sha256:ed3605d8d98c10f93b780a1b5c3953f4692bec2aa89e292b247259659507f64b
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 1337, sha256: 588180d77a756ce7b1f0f8f009808a8451b0ba0c76c4fc36932b2ba7993ce0b2}
risk:
  score: 100
  band: low
  rules: 4
  capabilities: []
  combinations: []
  findings: []
  mentions: []
  unparsed: []
