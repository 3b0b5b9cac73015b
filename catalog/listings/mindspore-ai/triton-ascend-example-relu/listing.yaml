# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: mindspore-ai/triton-ascend-example-relu
name: triton-ascend-example-relu
summary: A ReLU to copy for Triton on Ascend, in which each core strides over the blocks. In Chinese.
category: writing-kernels
tags: [triton, ascend, elementwise, relu]
source:
  type: git
  url: https://github.com/mindspore-ai/akg
  ref: null
  commit: 6ec75bdf773a973e6fdbb29079613c440166d4de
  path: akg_agents/python/akg_agents/op/resources/skills/triton-ascend/examples/triton-ascend-example-relu
license: Apache-2.0
notices:
- {path: akg_agents/LICENSE, size: 11357, sha256: c71d239df91726fc519c6eb72d318ec65820627232b2f796219e87dcf35d0ab4}
checked: '2026-12-31'
digest: sha256:16c8adc2131e69cf1d0bec5187594fdd9f8836a66027dcc1ce4f0d785730cf6d
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 1621, sha256: bf9dc71bded67e94963cc58f1e020e24253d94c8481a1c0d9ae59795d0f1bc64}
risk:
  score: 100
  band: low
  rules: 4
  capabilities: []
  combinations: []
  findings: []
  mentions: []
  unparsed: []
