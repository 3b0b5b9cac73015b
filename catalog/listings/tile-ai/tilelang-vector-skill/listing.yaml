# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: tile-ai/tilelang-vector-skill
name: tilelang-vector-skill
summary: Elementwise and reduction kernels for the Vector unit of Ascend NPUs, in TileLang.
category: writing-kernels
tags: [tilelang, ascend]
source:
  type: git
  url: https://github.com/tile-ai/tilelang-ascend
  ref: npuir
  commit: bd7c60c312b0721885c78d1ce03c62be9225314c
  path: .agents/skills/tilelang-vector-skill
license: MIT
notices:
- {path: LICENSE, size: 1127, sha256: bfd7d57808112905dce724b04e7b3bebb823d3e74737d5d83e9194464015017b}
checked: '2026-12-31'
digest: sha256:27c1d4f51f7f0890618eb50812d5acfc19194048a44d618aa556064d43852f7b
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 1691, sha256: 185fcd190d50e10bd0d1591fd591c42387789f59e2a9eacc28cd6bec653160ed}
- {path: references/api-quickref.md, size: 679, sha256: 1e6e5479a5fa3cd258f6c80013dc165602be4fdbd7f5549f1815a80274b1669b}
- {path: references/examples.md, size: 441, sha256: 6e84e3a5be67139c930ab31f422bd7e8c37e68b0fc4ee5227ee785556c366786}
- {path: references/troubleshooting.md, size: 562, sha256: c7a641d127c46d088af888d4c871d30c9165536c6464cf3ca7c419f815869854}
risk:
  score: 100
  band: low
  rules: 4
  capabilities: []
  combinations: []
  findings: []
  mentions: []
  unparsed: []
