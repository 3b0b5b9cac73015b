# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: mindspore-ai/triton-cuda-basics
name: triton-cuda-basics
summary: A first Triton kernel for NVIDIA GPUs, with its launch and its masks. In Chinese.
category: writing-kernels
tags: [triton, nvidia]
source:
  type: git
  url: https://github.com/mindspore-ai/akg
  ref: null
  commit: 6ec75bdf773a973e6fdbb29079613c440166d4de
  path: akg_agents/python/akg_agents/op/resources/skills/triton-cuda/guides/triton-cuda-basics
license: Apache-2.0
notices:
- {path: akg_agents/LICENSE, size: 11357, sha256: c71d239df91726fc519c6eb72d318ec65820627232b2f796219e87dcf35d0ab4}
checked: '2026-12-31'
digest: sha256:88372ae09123ba156836ad13239bc00016d85c7bef4078bc3eaba9e49fee56aa
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 6217, sha256: 8d424034bcd838bb88cb90712b93e4887112d0e610b81c76060b4d2c780a4f7e}
risk:
  score: 100
  band: low
  rules: 4
  capabilities: []
  combinations: []
  findings: []
  mentions: []
  unparsed:
  - {file: SKILL.md, line: 161}
