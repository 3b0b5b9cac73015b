# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: mindspore-ai/triton-ascend-memory
name: triton-ascend-memory
summary: Block sizes, contiguous loads and alignment for Triton on Ascend. In Chinese.
category: tuning
tags: [triton, ascend, memory]
source:
  type: git
  url: https://github.com/mindspore-ai/akg
  ref: null
  commit: 6ec75bdf773a973e6fdbb29079613c440166d4de
  path: akg_agents/python/akg_agents/op/resources/skills/triton-ascend/fundamentals/triton-ascend-memory
license: Apache-2.0
notices:
- {path: akg_agents/LICENSE, size: 11357, sha256: c71d239df91726fc519c6eb72d318ec65820627232b2f796219e87dcf35d0ab4}
checked: '2026-12-31'
digest: sha256:ea59985340d40daacbf37a03bc02be8e8e24ab6429bc59caf467224c2b409300
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 2277, sha256: 97696bd43dabdc3176a30c94ce03287fe11725d6a4b70e4dbb4465a854f0bf42}
risk:
  score: 100
  band: low
  rules: 4
  capabilities: []
  combinations: []
  findings: []
  mentions: []
  unparsed: []
