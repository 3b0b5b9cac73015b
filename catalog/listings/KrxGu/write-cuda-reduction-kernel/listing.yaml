# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: KrxGu/write-cuda-reduction-kernel
name: write-cuda-reduction-kernel
summary: Design steps for a CUDA reduction across a warp, a block and the whole grid.
category: writing-kernels
tags: [cuda, nvidia, reduction]
source:
  type: git
  url: https://github.com/KrxGu/kernel-skills
  ref: null
  commit: 62f42f914f2fc978685287a0dc6a8e395cc052ff
  path: skills/cuda/write-cuda-reduction-kernel
license: MIT
notices:
- {path: LICENSE, size: 1083, sha256: 2ed9934ea0bbbb4b0ea2e007005b0494ede2d6378b2130d0e231e999d2c312bb}
checked: '2026-12-31'
digest: sha256:76147e0b135e0abe54b0090417e4b2bf91a82e0f5df3e4efc71931e9740d7e02
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 16004, sha256: 6f3c6df33a8930978aff50a294d6f4b1a77a9bba0a69125a8fe78ed138c09c63}
- {path: skill.json, size: 508, sha256: 6b3b19bd53eaaaa06373de63ba630e6a90b03313d237061da1925c26034e2949}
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
