# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: KrxGu/write-triton-fused-add-rmsnorm-kernel
name: write-triton-fused-add-rmsnorm-kernel
summary: One Triton kernel for a transformer's residual add and the RMSNorm that follows it.
category: writing-kernels
tags: [triton, nvidia, rmsnorm, fusion, llm]
source:
  type: git
  url: https://github.com/KrxGu/kernel-skills
  ref: null
  commit: 62f42f914f2fc978685287a0dc6a8e395cc052ff
  path: skills/inference/write-triton-fused-add-rmsnorm-kernel
license: MIT
notices:
- {path: LICENSE, size: 1083, sha256: 2ed9934ea0bbbb4b0ea2e007005b0494ede2d6378b2130d0e231e999d2c312bb}
checked: '2026-12-31'
digest: sha256:360e31338d9653ff97d07b96c430e12bead64a014a84208674ae66bb5a188920
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 16850, sha256: d74da83f81ca2c9d1d7019fbaf8a7289ddd46681f616c1d5b9e04ffe7ca3e2cd}
- {path: skill.json, size: 634, sha256: 57e6892c938bf87dfd86e4f1f397f90588afe46985bf81b66072da0fad71c798}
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
