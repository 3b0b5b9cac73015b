# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: tile-ai/tilelang-mixcv-skill
name: tilelang-mixcv-skill
summary: Fused TileLang kernels that use an Ascend NPU's Cube and Vector units together.
category: writing-kernels
tags: [tilelang, ascend, attention]
source:
  type: git
  url: https://github.com/tile-ai/tilelang-ascend
  ref: npuir
  commit: bd7c60c312b0721885c78d1ce03c62be9225314c
  path: .agents/skills/tilelang-mixcv-skill
license: MIT
notices:
- {path: LICENSE, size: 1127, sha256: bfd7d57808112905dce724b04e7b3bebb823d3e74737d5d83e9194464015017b}
checked: '2026-12-31'
digest: sha256:0f74e4ee893e7ce7c1ba1d6aed04b0e983ec720fd11f6570b7af6b3f6e3e3331
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 2057, sha256: 4714999be6b75d1dbecf69e3fd7197fe6b6bb2ec884bab5169ce3fdec8894962}
- {path: references/flash-attn-dev.md, size: 532, sha256: 67e19317d3e0bb483f89e781b6098ea7380b3f3fc1ab31c85faa4fe416976233}
- {path: references/flash-attn-pattern.md, size: 500, sha256: d4607cea6c2b9dc74f32f11f04181490d95e383d46f0e1b4ccb8712e17083581}
- {path: references/pipeline.md, size: 371, sha256: dce2dbf5677bf52ee1dda01e62e1343f8e8dcb5ada9817762c6ae72a54b3a49c}
risk:
  score: 100
  band: low
  rules: 4
  capabilities: []
  combinations: []
  findings: []
  mentions: []
  unparsed: []
