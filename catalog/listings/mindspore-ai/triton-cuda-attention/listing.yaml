# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: mindspore-ai/triton-cuda-attention
name: triton-cuda-attention
summary: A whole flash attention kernel in Triton, and the edits for causal, GQA and MQA. In Chinese.
category: writing-kernels
tags: [triton, nvidia, attention]
source:
  type: git
  url: https://github.com/mindspore-ai/akg
  ref: null
  commit: 6ec75bdf773a973e6fdbb29079613c440166d4de
  path: akg_agents/python/akg_agents/op/resources/skills/triton-cuda/guides/triton-cuda-attention
license: Apache-2.0
notices:
- {path: akg_agents/LICENSE, size: 11357, sha256: c71d239df91726fc519c6eb72d318ec65820627232b2f796219e87dcf35d0ab4}
checked: '2026-12-31'
digest: sha256:f41fcc0786565bbd5de86d828a85bd1513cc817e83bd578be45a2424f67168d1
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 8000, sha256: 2afe053579fae22d4cc6b8dd7d6bfe01be2359730dc6067acd025e7eb7de2bbf}
risk:
  score: 100
  band: low
  rules: 4
  capabilities: []
  combinations: []
  findings: []
  mentions: []
  unparsed: []
