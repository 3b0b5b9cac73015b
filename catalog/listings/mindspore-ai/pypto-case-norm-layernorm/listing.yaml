# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: mindspore-ai/pypto-case-norm-layernorm
name: pypto-case-norm-layernorm
summary: LayerNorm in PyPTO, as a loop over the rows of a reshaped input. In Chinese.
category: writing-kernels
tags: [pypto, ascend, layernorm]
source:
  type: git
  url: https://github.com/mindspore-ai/akg
  ref: null
  commit: 6ec75bdf773a973e6fdbb29079613c440166d4de
  path: akg_agents/python/akg_agents/op/resources/skills/pypto/cases/pypto-case-norm-layernorm
license: Apache-2.0
notices:
- {path: akg_agents/LICENSE, size: 11357, sha256: c71d239df91726fc519c6eb72d318ec65820627232b2f796219e87dcf35d0ab4}
checked: '2026-12-31'
digest: sha256:cd24347d0bb4aae548ce155e38a8f27ce6ca0460345c2d02fd278cce29740c63
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 1739, sha256: 5f761d0a759f2cb00657139f85fdd9ec782d7d727b8032ec6dc87c61e7865261}
risk:
  score: 100
  band: low
  rules: 4
  capabilities: []
  combinations: []
  findings: []
  mentions: []
  unparsed: []
