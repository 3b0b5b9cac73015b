# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: mindspore-ai/tilelang-cuda-optimization
name: tilelang-cuda-optimization
summary: Tile sizes, pipelining and data types for a faster TileLang kernel. In Chinese.
category: tuning
tags: [tilelang, nvidia]
source:
  type: git
  url: https://github.com/mindspore-ai/akg
  ref: null
  commit: 6ec75bdf773a973e6fdbb29079613c440166d4de
  path: akg_agents/python/akg_agents/op/resources/skills/tilelang-cuda/guides/tilelang-cuda-optimization
license: Apache-2.0
notices:
- {path: akg_agents/LICENSE, size: 11357, sha256: c71d239df91726fc519c6eb72d318ec65820627232b2f796219e87dcf35d0ab4}
checked: '2026-12-31'
digest: sha256:1f9d6e76d4430acb530c94e126da35d30b97b8374c412963073693b5ab644a58
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 7773, sha256: 986710310db3c563aa7dae36cb0d3d5ff8417a7936d0543f642d15dfddb0d738}
risk:
  score: 100
  band: low
  rules: 4
  capabilities: []
  combinations: []
  findings: []
  mentions: []
  unparsed: []
