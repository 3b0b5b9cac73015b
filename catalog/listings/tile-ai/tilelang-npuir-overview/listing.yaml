# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: tile-ai/tilelang-npuir-overview
name: tilelang-npuir-overview
summary: A tour of how TileLang's Ascend branch is laid out and how it compiles a kernel.
category: contributing
tags: [tilelang, ascend]
source:
  type: git
  url: https://github.com/tile-ai/tilelang-ascend
  ref: npuir
  commit: bd7c60c312b0721885c78d1ce03c62be9225314c
  path: .agents/skills/tilelang-npuir-overview
license: MIT
notices:
- {path: LICENSE, size: 1127, sha256: bfd7d57808112905dce724b04e7b3bebb823d3e74737d5d83e9194464015017b}
checked: '2026-12-31'
digest: sha256:8b0de004fe1336abc34d45ab727d0d0a9b8ad2318fdbb96cd39121f25b6faa8f
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 1754, sha256: a6bf25c8d98b8b7c7c392ae93684c6ae0eef3714c613aaed81f7399c8fb0baf2}
- {path: references/arch.md, size: 822, sha256: d6648226e8339ec08741beab4a9984a927c60de272fa63214d20cc6d981f3110}
- {path: references/compile-pipeline.md, size: 728, sha256: 9346aa83f2057615f92f24dde2f37df337091ce1c0ec3d6421db0286435fc458}
- {path: references/env-setup.md, size: 342, sha256: 779189fb5fae5d42a03d22dc5b8c7607337efe163f9a404647d6fbec3c3f85d1}
- {path: references/modes.md, size: 557, sha256: f0970b9502d69b61f076308fc5fa57a876292036f8203c2fdda118022c43ba8c}
risk:
  score: 100
  band: low
  rules: 4
  capabilities: []
  combinations: []
  findings: []
  mentions: []
  unparsed: []
