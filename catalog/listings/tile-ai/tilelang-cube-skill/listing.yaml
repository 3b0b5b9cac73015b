# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: tile-ai/tilelang-cube-skill
name: tilelang-cube-skill
summary: Matrix kernels for the Cube unit of Ascend NPUs, written in TileLang.
category: writing-kernels
tags: [tilelang, ascend, matmul]
source:
  type: git
  url: https://github.com/tile-ai/tilelang-ascend
  ref: npuir
  commit: bd7c60c312b0721885c78d1ce03c62be9225314c
  path: .agents/skills/tilelang-cube-skill
license: MIT
notices:
- {path: LICENSE, size: 1127, sha256: bfd7d57808112905dce724b04e7b3bebb823d3e74737d5d83e9194464015017b}
checked: '2026-12-31'
digest: sha256:c5ac9dd04314a6f0f081df890875f16a98ccda99a650a3ceeb08bd29ff8e0544
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 2018, sha256: 3e709f7032f9a3d049d22a69166cda50937439b4f4bf025b3430385019ff5f0e}
- {path: references/api-cube.md, size: 828, sha256: 6717e334cedb1c13b4c00c09743541e3dc7ca0f6d0c52b09cc0de7bd553063d3}
- {path: references/examples-matmul.md, size: 778, sha256: 50d22febd28b3b6771927fb09fcb35cda113d128a39e74eb4c79b983bfaaa4dc}
- {path: references/nz-format.md, size: 666, sha256: a79e3b4239cbf1b14504d4cab422449fda364228b2583cf5abd59dd27248674a}
risk:
  score: 100
  band: low
  rules: 4
  capabilities: []
  combinations: []
  findings: []
  mentions: []
  unparsed: []
