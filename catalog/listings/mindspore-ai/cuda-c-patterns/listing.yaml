# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: mindspore-ai/cuda-c-patterns
name: cuda-c-patterns
summary: CUDA templates for elementwise operations, reductions and matmul. In Chinese.
category: writing-kernels
tags: [cuda, nvidia, elementwise, reduction, matmul]
source:
  type: git
  url: https://github.com/mindspore-ai/akg
  ref: null
  commit: 6ec75bdf773a973e6fdbb29079613c440166d4de
  path: akg_agents/python/akg_agents/op/resources/skills/cuda-c/guides/cuda-c-patterns
license: Apache-2.0
notices:
- {path: akg_agents/LICENSE, size: 11357, sha256: c71d239df91726fc519c6eb72d318ec65820627232b2f796219e87dcf35d0ab4}
checked: '2026-12-31'
digest: sha256:214be38c95c1f80fa592c36551f31269da7cfc0a8d46b2dac7e94806bb2e111b
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 9325, sha256: 7627294e09bd48603c609f9e69dd2c512b9996bdc66f8e5db99f9667e5d1e276}
risk:
  score: 100
  band: low
  rules: 4
  capabilities: []
  combinations: []
  findings: []
  mentions: []
  unparsed: []
