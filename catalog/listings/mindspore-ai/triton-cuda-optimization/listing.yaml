# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: mindspore-ai/triton-cuda-optimization
name: triton-cuda-optimization
summary: Blocks, warps, stages and occupancy in Triton, and the limits of its API. In Chinese.
category: tuning
tags: [triton, nvidia]
source:
  type: git
  url: https://github.com/mindspore-ai/akg
  ref: null
  commit: 6ec75bdf773a973e6fdbb29079613c440166d4de
  path: akg_agents/python/akg_agents/op/resources/skills/triton-cuda/guides/triton-cuda-optimization
license: Apache-2.0
notices:
- {path: akg_agents/LICENSE, size: 11357, sha256: c71d239df91726fc519c6eb72d318ec65820627232b2f796219e87dcf35d0ab4}
checked: '2026-12-31'
digest: sha256:a525936616b3ddd6231a7c2953699c456d4fbd4e33368d7516d1668b3a971a6a
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 5828, sha256: 3deaf984d6150437805e47060e9a407d6eef6b7f48b3c201600ff2bc94e1f9ed}
risk:
  score: 100
  band: low
  rules: 4
  capabilities: []
  combinations: []
  findings: []
  mentions: []
  unparsed:
  - {file: SKILL.md, line: 41}
