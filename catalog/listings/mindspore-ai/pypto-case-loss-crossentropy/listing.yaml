# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: mindspore-ai/pypto-case-loss-crossentropy
name: pypto-case-loss-crossentropy
summary: A cross-entropy loss in PyPTO, which takes two inputs to one scalar. In Chinese.
category: writing-kernels
tags: [pypto, ascend, cross-entropy]
source:
  type: git
  url: https://github.com/mindspore-ai/akg
  ref: null
  commit: 6ec75bdf773a973e6fdbb29079613c440166d4de
  path: akg_agents/python/akg_agents/op/resources/skills/pypto/cases/pypto-case-loss-crossentropy
license: Apache-2.0
notices:
- {path: akg_agents/LICENSE, size: 11357, sha256: c71d239df91726fc519c6eb72d318ec65820627232b2f796219e87dcf35d0ab4}
checked: '2026-12-31'
digest: sha256:ab0eec2e67e1f324a29b0b9527ca58b3396262fb647d1b20840f9b9fd4279af5
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 1787, sha256: 19d8f43ca8983abce89816cda38a1bd1f171bbf64a751b170c0707365efdf574}
risk:
  score: 100
  band: low
  rules: 4
  capabilities: []
  combinations: []
  findings: []
  mentions: []
  unparsed: []
