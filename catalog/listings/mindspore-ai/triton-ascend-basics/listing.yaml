# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: mindspore-ai/triton-ascend-basics
name: triton-ascend-basics
summary: 'A first Triton kernel on Ascend: its loop, launch, masks and autotuning. In Chinese.'
category: writing-kernels
tags: [triton, ascend]
source:
  type: git
  url: https://github.com/mindspore-ai/akg
  ref: null
  commit: 6ec75bdf773a973e6fdbb29079613c440166d4de
  path: akg_agents/python/akg_agents/op/resources/skills/triton-ascend/fundamentals/triton-ascend-basics
license: Apache-2.0
notices:
- {path: akg_agents/LICENSE, size: 11357, sha256: c71d239df91726fc519c6eb72d318ec65820627232b2f796219e87dcf35d0ab4}
checked: '2026-12-31'
digest: sha256:02e49cd78cf2fe25a349041a8499af279130aa8fce5f5fcbbc99603e1ef9fec2
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 5431, sha256: af849fedde4ae13dbb47f04acb1050a0fb47ccde57ba1e07f684f5ef24275762}
risk:
  score: 100
  band: low
  rules: 4
  capabilities: []
  combinations: []
  findings: []
  mentions: []
  unparsed:
  - {file: SKILL.md, line: 101}
