# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: mindspore-ai/triton-cuda-memory
name: triton-cuda-memory
summary: Coalesced loads, block pointers and strides for a Triton kernel bound by memory. In Chinese.
category: tuning
tags: [triton, nvidia, memory]
source:
  type: git
  url: https://github.com/mindspore-ai/akg
  ref: null
  commit: 6ec75bdf773a973e6fdbb29079613c440166d4de
  path: akg_agents/python/akg_agents/op/resources/skills/triton-cuda/guides/triton-cuda-memory
license: Apache-2.0
notices:
- {path: akg_agents/LICENSE, size: 11357, sha256: c71d239df91726fc519c6eb72d318ec65820627232b2f796219e87dcf35d0ab4}
checked: '2026-12-31'
digest: sha256:a135ced21667bd4c7f15f9ce9110da57ffcb31182310774abb35a451b1876e73
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 6962, sha256: 5f84e9e00afc605007d2660d62c0b67eb683256d06f69ed08bdf64b613d8aa9b}
risk:
  score: 100
  band: low
  rules: 4
  capabilities: []
  combinations: []
  findings: []
  mentions: []
  unparsed:
  - {file: SKILL.md, line: 199}
