# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: mindspore-ai/tilelang-cuda-memory
name: tilelang-cuda-memory
summary: Where TileLang data should live, and how to copy it without bank conflicts. In Chinese.
category: tuning
tags: [tilelang, nvidia, memory]
source:
  type: git
  url: https://github.com/mindspore-ai/akg
  ref: null
  commit: 6ec75bdf773a973e6fdbb29079613c440166d4de
  path: akg_agents/python/akg_agents/op/resources/skills/tilelang-cuda/guides/tilelang-cuda-memory
license: Apache-2.0
notices:
- {path: akg_agents/LICENSE, size: 11357, sha256: c71d239df91726fc519c6eb72d318ec65820627232b2f796219e87dcf35d0ab4}
checked: '2026-12-31'
digest: sha256:ae42a304abebc8558a37bbc25ee25e9139e6d803fbd99ddb599e4d3225238623
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 7213, sha256: 443a4de38c578c628c8ec5e161bbacebf8be9239ec5cf51603d8a69e26c97a13}
risk:
  score: 100
  band: low
  rules: 4
  capabilities: []
  combinations: []
  findings: []
  mentions: []
  unparsed: []
