# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: KrxGu/avoid-warp-divergence
name: avoid-warp-divergence
summary: Finding branches that split a warp, and judging whether restructuring them pays.
category: tuning
tags: [cuda, nvidia, warp]
source:
  type: git
  url: https://github.com/KrxGu/kernel-skills
  ref: null
  commit: 62f42f914f2fc978685287a0dc6a8e395cc052ff
  path: skills/cuda/avoid-warp-divergence
license: MIT
notices:
- {path: LICENSE, size: 1083, sha256: 2ed9934ea0bbbb4b0ea2e007005b0494ede2d6378b2130d0e231e999d2c312bb}
checked: '2026-12-31'
digest: sha256:03fe4b425516839c4edcb318452e5f7074f41bba6344868ba44014d5743d41b7
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 14948, sha256: 84404333e5c6b62de5835de521978f56ad1cc967a8ec30282e0160e9241de914}
- {path: skill.json, size: 546, sha256: 002fb3212d0d666a473edb904fd32d9567a623550da000817796bdc5f2ac1e2a}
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
