# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: mindspore-ai/cuda-c-basics
name: cuda-c-basics
summary: Threads, blocks, indexing and bounds checks for a first CUDA kernel. In Chinese.
category: writing-kernels
tags: [cuda, nvidia]
source:
  type: git
  url: https://github.com/mindspore-ai/akg
  ref: null
  commit: 6ec75bdf773a973e6fdbb29079613c440166d4de
  path: akg_agents/python/akg_agents/op/resources/skills/cuda-c/guides/cuda-c-basics
license: Apache-2.0
notices:
- {path: akg_agents/LICENSE, size: 11357, sha256: c71d239df91726fc519c6eb72d318ec65820627232b2f796219e87dcf35d0ab4}
checked: '2026-12-31'
digest: sha256:4dd4742b3a55a3d71f7c57453676c968cfa88e6e2bfc17bcf29a252d79a9b0ec
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 6213, sha256: 8304718bf8fa713d7f6827cae7daa519caf8c7bea451d7b87665b74662aadcd1}
risk:
  score: 100
  band: low
  rules: 4
  capabilities: []
  combinations: []
  findings: []
  mentions: []
  unparsed: []
