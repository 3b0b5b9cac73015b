# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: mindspore-ai/triton-cuda-patterns
name: triton-cuda-patterns
summary: Triton templates for elementwise operations, reductions and matmul. In Chinese.
category: writing-kernels
tags: [triton, nvidia, elementwise, reduction, matmul]
source:
  type: git
  url: https://github.com/mindspore-ai/akg
  ref: null
  commit: 6ec75bdf773a973e6fdbb29079613c440166d4de
  path: akg_agents/python/akg_agents/op/resources/skills/triton-cuda/guides/triton-cuda-patterns
license: Apache-2.0
notices:
- {path: akg_agents/LICENSE, size: 11357, sha256: c71d239df91726fc519c6eb72d318ec65820627232b2f796219e87dcf35d0ab4}
checked: '2026-12-31'
digest: sha256:21fd096502f46940fe77db052dce32f55f2ea530685557a06b66e25734e87839
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 5873, sha256: bccd4d792cfd564f2281e164323faa8a9f89d2dab17bd27d6f05e80c1ed73059}
risk:
  score: 100
  band: low
  rules: 4
  capabilities: []
  combinations: []
  findings: []
  mentions: []
  unparsed: []
