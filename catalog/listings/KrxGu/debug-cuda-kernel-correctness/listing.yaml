# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: KrxGu/debug-cuda-kernel-correctness
name: debug-cuda-kernel-correctness
summary: A method for tracing wrong results in CUDA to indexing, layout, races or rounding.
category: debugging
tags: [cuda, nvidia, compute-sanitizer]
source:
  type: git
  url: https://github.com/KrxGu/kernel-skills
  ref: null
  commit: 62f42f914f2fc978685287a0dc6a8e395cc052ff
  path: skills/cuda/debug-cuda-kernel-correctness
license: MIT
notices:
- {path: LICENSE, size: 1083, sha256: 2ed9934ea0bbbb4b0ea2e007005b0494ede2d6378b2130d0e231e999d2c312bb}
checked: '2026-12-31'
digest: sha256:82ba3c0365cc959d7305f2b136d76b1c96ff11b3a000911444f297b85cdfc2a6
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 14155, sha256: f5df8c37153aa895806e188dcdbe502b4a0b6539bea083ad5fbb12a0b6b9c0b2}
- {path: skill.json, size: 548, sha256: e6ab2a6a6352c09be203ca717bda0c2b6b12bbef9f131969e9c37a7d1f36f845}
risk:
  score: 100
  band: low
  rules: 4
  capabilities: []
  combinations: []
  findings: []
  mentions: []
  unparsed: []
omits: [frontmatter]
