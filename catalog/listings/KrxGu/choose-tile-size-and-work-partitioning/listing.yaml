# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: KrxGu/choose-tile-size-and-work-partitioning
name: choose-tile-size-and-work-partitioning
summary: Sizing tiles and dividing work among blocks, within the budgets of registers and shared memory.
category: tuning
tags: [cuda, triton, nvidia, tiling]
source:
  type: git
  url: https://github.com/KrxGu/kernel-skills
  ref: null
  commit: 62f42f914f2fc978685287a0dc6a8e395cc052ff
  path: skills/patterns/choose-tile-size-and-work-partitioning
license: MIT
notices:
- {path: LICENSE, size: 1083, sha256: 2ed9934ea0bbbb4b0ea2e007005b0494ede2d6378b2130d0e231e999d2c312bb}
checked: '2026-12-31'
digest: sha256:ffefc4a99fff3d16ab59e0c0f8a64a973eaae5996d78fb7998b9756e7ffb3e02
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 14005, sha256: 74a156c04efd9473e09addc1a4bfcf62afd46038ed357e27c884bd586ddff4b1}
- {path: skill.json, size: 599, sha256: 334a22d2a9d206db0a3c45090fd517b992d3f40c1ed3f4bb6b185231809958a8}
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
