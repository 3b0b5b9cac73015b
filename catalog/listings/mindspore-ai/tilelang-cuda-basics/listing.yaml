# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: mindspore-ai/tilelang-cuda-basics
name: tilelang-cuda-basics
summary: The shape of a TileLang kernel, and how out_idx decides the way it is called. In Chinese.
category: writing-kernels
tags: [tilelang, nvidia]
source:
  type: git
  url: https://github.com/mindspore-ai/akg
  ref: null
  commit: 6ec75bdf773a973e6fdbb29079613c440166d4de
  path: akg_agents/python/akg_agents/op/resources/skills/tilelang-cuda/guides/tilelang-cuda-basics
license: Apache-2.0
notices:
- {path: akg_agents/LICENSE, size: 11357, sha256: c71d239df91726fc519c6eb72d318ec65820627232b2f796219e87dcf35d0ab4}
checked: '2026-12-31'
digest: sha256:79930bdab939ca47d53e8ed8ba92e4d0b7f7182265e9f84991df0c9d7d632f8d
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 11156, sha256: cbbd9bc3be2f729864ae6c0e486bb2c9dafa575bc4314083aa2781e959bd1f18}
risk:
  score: 100
  band: low
  rules: 4
  capabilities: []
  combinations: []
  findings: []
  mentions: []
  unparsed: []
