# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: mindspore-ai/triton-cuda-grid-config
name: triton-cuda-grid-config
summary: Choosing a Triton launch grid for pointwise, row-wise and matrix kernels. In Chinese.
category: tuning
tags: [triton, nvidia, occupancy]
source:
  type: git
  url: https://github.com/mindspore-ai/akg
  ref: null
  commit: 6ec75bdf773a973e6fdbb29079613c440166d4de
  path: akg_agents/python/akg_agents/op/resources/skills/triton-cuda/guides/triton-cuda-grid-config
license: Apache-2.0
notices:
- {path: akg_agents/LICENSE, size: 11357, sha256: c71d239df91726fc519c6eb72d318ec65820627232b2f796219e87dcf35d0ab4}
checked: '2026-12-31'
digest: sha256:5c690724397c1f91dc9330f7298d49b6b7baea4bd3295c4e91f2e7e09324164a
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 6425, sha256: 65e250d09b03ba5db3eab4d1c1ab89085b38b21db696be606b3d3a2d9459a4a4}
risk:
  score: 100
  band: low
  rules: 4
  capabilities: []
  combinations: []
  findings: []
  mentions: []
  unparsed:
  - {file: SKILL.md, line: 176}
