# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: mindspore-ai/triton-ascend-elementwise
name: triton-ascend-elementwise
summary: Activations and other pointwise operations in Triton on Ascend. In Chinese.
category: writing-kernels
tags: [triton, ascend, elementwise]
source:
  type: git
  url: https://github.com/mindspore-ai/akg
  ref: null
  commit: 6ec75bdf773a973e6fdbb29079613c440166d4de
  path: akg_agents/python/akg_agents/op/resources/skills/triton-ascend/guides/triton-ascend-elementwise
license: Apache-2.0
notices:
- {path: akg_agents/LICENSE, size: 11357, sha256: c71d239df91726fc519c6eb72d318ec65820627232b2f796219e87dcf35d0ab4}
checked: '2026-12-31'
digest: sha256:de148017d0d74af14ff7c2effbdb7ab9961855587b6bab2b7029dfdbc6307ee1
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 3700, sha256: 90748dfa63aa86763c16ef9fa99dfb093c788a82fe025bcc349d8b17e28897e4}
risk:
  score: 100
  band: low
  rules: 4
  capabilities: []
  combinations: []
  findings: []
  mentions: []
  unparsed: []
