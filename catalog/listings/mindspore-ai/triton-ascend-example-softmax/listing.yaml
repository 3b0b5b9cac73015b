# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: mindspore-ai/triton-ascend-example-softmax
name: triton-ascend-example-softmax
summary: A three-pass softmax to copy for Triton on Ascend. In Chinese.
category: writing-kernels
tags: [triton, ascend, softmax]
source:
  type: git
  url: https://github.com/mindspore-ai/akg
  ref: null
  commit: 6ec75bdf773a973e6fdbb29079613c440166d4de
  path: akg_agents/python/akg_agents/op/resources/skills/triton-ascend/examples/triton-ascend-example-softmax
license: Apache-2.0
notices:
- {path: akg_agents/LICENSE, size: 11357, sha256: c71d239df91726fc519c6eb72d318ec65820627232b2f796219e87dcf35d0ab4}
checked: '2026-12-31'
digest: sha256:2f8a7013650fcd4c08b687857be8760f51d7f83c14f795dd96ad1e8194d1c4a4
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 2761, sha256: 21037dc1fb5a3840a31492d6bdffdd33c24c1586248a0bfc48204992f1702999}
risk:
  score: 100
  band: low
  rules: 4
  capabilities: []
  combinations: []
  findings: []
  mentions: []
  unparsed: []
