# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: KrxGu/port-cuda-kernel-to-triton
name: port-cuda-kernel-to-triton
summary: Recasting a CUDA kernel's threads as Triton's tiles, and what has no counterpart.
category: porting
tags: [cuda, triton, nvidia]
source:
  type: git
  url: https://github.com/KrxGu/kernel-skills
  ref: null
  commit: 62f42f914f2fc978685287a0dc6a8e395cc052ff
  path: skills/portability/port-cuda-kernel-to-triton
license: MIT
notices:
- {path: LICENSE, size: 1083, sha256: 2ed9934ea0bbbb4b0ea2e007005b0494ede2d6378b2130d0e231e999d2c312bb}
checked: '2026-12-31'
digest: sha256:b00784947b4b3914e59a7294b5328edfa6897c8a5f6d8058711ef860d00b5cd9
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 15156, sha256: b394d1c8c580b5b55cf6f2e0afc48c39741298bfb8a64b36b81f2d20f9b1de87}
- {path: skill.json, size: 577, sha256: f10ef6060604b4a9804bb6cc4ccf5bb41eb19fe0bc664d926c517145081f7dd0}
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
