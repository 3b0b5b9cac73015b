# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: KrxGu/optimize-shared-memory-tiling
name: optimize-shared-memory-tiling
summary: Tile shapes, bank conflicts and double buffering in CUDA shared memory.
category: tuning
tags: [cuda, nvidia, memory]
source:
  type: git
  url: https://github.com/KrxGu/kernel-skills
  ref: null
  commit: 62f42f914f2fc978685287a0dc6a8e395cc052ff
  path: skills/cuda/optimize-shared-memory-tiling
license: MIT
notices:
- {path: LICENSE, size: 1083, sha256: 2ed9934ea0bbbb4b0ea2e007005b0494ede2d6378b2130d0e231e999d2c312bb}
checked: '2026-12-31'
digest: sha256:d130a43855957f438da5f0d33f04b58acaec957f270b0a3402388f93b40213f8
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 14999, sha256: fbcb393862b0c09e249d3bfc712414e36f4afaab9cc44068a272b63e97345a8e}
- {path: skill.json, size: 522, sha256: f4155c224ebb5c26a38673fca8bbf08bb4b7ba97d5bb55a1c47c853ec65c0060}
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
