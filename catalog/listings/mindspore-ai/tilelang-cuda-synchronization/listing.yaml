# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: mindspore-ai/tilelang-cuda-synchronization
name: tilelang-cuda-synchronization
summary: Barriers that deadlock a TileLang kernel, and safe ways to write the same thing. In Chinese.
category: debugging
tags: [tilelang, nvidia, synchronization]
source:
  type: git
  url: https://github.com/mindspore-ai/akg
  ref: null
  commit: 6ec75bdf773a973e6fdbb29079613c440166d4de
  path: akg_agents/python/akg_agents/op/resources/skills/tilelang-cuda/guides/tilelang-cuda-synchronization
license: Apache-2.0
notices:
- {path: akg_agents/LICENSE, size: 11357, sha256: c71d239df91726fc519c6eb72d318ec65820627232b2f796219e87dcf35d0ab4}
checked: '2026-12-31'
digest: sha256:f7764462bcb4fb39c2613a0ee28de8682d3d0ec84375a67a560d7ebb94a5b148
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 7282, sha256: 08ac4b07e61a4e2c1cabf7a869671f8e03c58ebf4846e2f12a092c457bc73dbe}
risk:
  score: 100
  band: low
  rules: 4
  capabilities: []
  combinations: []
  findings: []
  mentions: []
  unparsed:
  - {file: SKILL.md, line: 24}
  - {file: SKILL.md, line: 37}
  - {file: SKILL.md, line: 52}
