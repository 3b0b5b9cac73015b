# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: mindspore-ai/triton-ascend-example-layernorm
name: triton-ascend-example-layernorm
summary: 'A LayerNorm to copy for Triton on Ascend: statistics first, then scaling. In Chinese.'
category: writing-kernels
tags: [triton, ascend, layernorm]
source:
  type: git
  url: https://github.com/mindspore-ai/akg
  ref: null
  commit: 6ec75bdf773a973e6fdbb29079613c440166d4de
  path: akg_agents/python/akg_agents/op/resources/skills/triton-ascend/examples/triton-ascend-example-layernorm
license: Apache-2.0
notices:
- {path: akg_agents/LICENSE, size: 11357, sha256: c71d239df91726fc519c6eb72d318ec65820627232b2f796219e87dcf35d0ab4}
checked: '2026-12-31'
digest: sha256:cdd794b36e601ff02664024df6bde471897fcdfa160b4a66f6174656d7ab46fc
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 2525, sha256: 4371f05b5800717e5d55d7539f20b969633a2b892aa269a7897f86f9c434d6c6}
risk:
  score: 100
  band: low
  rules: 4
  capabilities: []
  combinations: []
  findings: []
  mentions: []
  unparsed: []
