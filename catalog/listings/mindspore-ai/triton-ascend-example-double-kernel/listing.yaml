# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: mindspore-ai/triton-ascend-example-double-kernel
name: triton-ascend-example-double-kernel
summary: A module that launches two Triton kernels in turn on Ascend, with a buffer between. In Chinese.
category: writing-kernels
tags: [triton, ascend]
source:
  type: git
  url: https://github.com/mindspore-ai/akg
  ref: null
  commit: 6ec75bdf773a973e6fdbb29079613c440166d4de
  path: akg_agents/python/akg_agents/op/resources/skills/triton-ascend/examples/triton-ascend-example-double-kernel
license: Apache-2.0
notices:
- {path: akg_agents/LICENSE, size: 11357, sha256: c71d239df91726fc519c6eb72d318ec65820627232b2f796219e87dcf35d0ab4}
checked: '2026-12-31'
digest: sha256:e6a90a1f963b4028a7adb62de40a0d1a27a4cc308ed71087ccbe7193e51ee876
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 1392, sha256: db68ab98c014af7738cd79a36c841942c808b08cbac07c7473deb88611adcb92}
risk:
  score: 100
  band: low
  rules: 4
  capabilities: []
  combinations: []
  findings: []
  mentions: []
  unparsed: []
