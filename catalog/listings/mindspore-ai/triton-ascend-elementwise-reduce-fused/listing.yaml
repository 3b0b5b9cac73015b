# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: mindspore-ai/triton-ascend-elementwise-reduce-fused
name: triton-ascend-elementwise-reduce-fused
summary: Loss functions on Ascend as one Triton kernel that maps and then reduces. In Chinese.
category: writing-kernels
tags: [triton, ascend, elementwise, reduction, fusion]
source:
  type: git
  url: https://github.com/mindspore-ai/akg
  ref: null
  commit: 6ec75bdf773a973e6fdbb29079613c440166d4de
  path: akg_agents/python/akg_agents/op/resources/skills/triton-ascend/guides/triton-ascend-elementwise-reduce-fused
license: Apache-2.0
notices:
- {path: akg_agents/LICENSE, size: 11357, sha256: c71d239df91726fc519c6eb72d318ec65820627232b2f796219e87dcf35d0ab4}
checked: '2026-12-31'
digest: sha256:8fc2e83639b57306a856c74d5a9bcab98f1dcc9342232b422ef987fe7ceb300c
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 2768, sha256: 08350d3e623d7f8e97ba7f079393ad66b06e0c2bb6e737026cab7fec99a480ff}
risk:
  score: 100
  band: low
  rules: 4
  capabilities: []
  combinations: []
  findings: []
  mentions: []
  unparsed: []
