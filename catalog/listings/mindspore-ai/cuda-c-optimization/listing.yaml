# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: mindspore-ai/cuda-c-optimization
name: cuda-c-optimization
summary: Block sizes, coalescing, bank conflicts and occupancy in CUDA, with numerical advice. In Chinese.
category: tuning
tags: [cuda, nvidia]
source:
  type: git
  url: https://github.com/mindspore-ai/akg
  ref: null
  commit: 6ec75bdf773a973e6fdbb29079613c440166d4de
  path: akg_agents/python/akg_agents/op/resources/skills/cuda-c/guides/cuda-c-optimization
license: Apache-2.0
notices:
- {path: akg_agents/LICENSE, size: 11357, sha256: c71d239df91726fc519c6eb72d318ec65820627232b2f796219e87dcf35d0ab4}
checked: '2026-12-31'
digest: sha256:da869744b16b3b4269678b54ce4cfcd1b68ad2f85d5c1aad775818185f007160
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 7086, sha256: fe6bae817ebddac783bad1720684bae0fa568fcd4d35d2a1d8db7e59913a6454}
risk:
  score: 100
  band: low
  rules: 4
  capabilities: []
  combinations: []
  findings: []
  mentions: []
  unparsed: []
