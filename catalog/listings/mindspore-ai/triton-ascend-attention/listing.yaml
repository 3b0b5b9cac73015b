# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: mindspore-ai/triton-ascend-attention
name: triton-ascend-attention
summary: The idea of flash attention and its online softmax, for Triton on Ascend. In Chinese.
category: writing-kernels
tags: [triton, ascend, attention]
source:
  type: git
  url: https://github.com/mindspore-ai/akg
  ref: null
  commit: 6ec75bdf773a973e6fdbb29079613c440166d4de
  path: akg_agents/python/akg_agents/op/resources/skills/triton-ascend/guides/triton-ascend-attention
license: Apache-2.0
notices:
- {path: akg_agents/LICENSE, size: 11357, sha256: c71d239df91726fc519c6eb72d318ec65820627232b2f796219e87dcf35d0ab4}
checked: '2026-12-31'
digest: sha256:59ea838b2f17fa516a40ae610542df0c1f4eaf3a1dcbf99aec67db245bc5f028
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 2781, sha256: 90b28a41c892e973a1dbd1afad6c82b71119be3bf1ea9a08052ede9d6c2c0412}
risk:
  score: 100
  band: low
  rules: 4
  capabilities: []
  combinations: []
  findings: []
  mentions: []
  unparsed: []
