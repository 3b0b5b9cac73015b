# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: KrxGu/write-triton-attention-kernel
name: write-triton-attention-kernel
summary: Flash attention in Triton, with an online softmax and a causal mask.
category: writing-kernels
tags: [triton, nvidia, attention]
source:
  type: git
  url: https://github.com/KrxGu/kernel-skills
  ref: null
  commit: 62f42f914f2fc978685287a0dc6a8e395cc052ff
  path: skills/triton/write-triton-attention-kernel
license: MIT
notices:
- {path: LICENSE, size: 1083, sha256: 2ed9934ea0bbbb4b0ea2e007005b0494ede2d6378b2130d0e231e999d2c312bb}
checked: '2026-12-31'
digest: sha256:3f7b109ec3fd4f5ac233a34a3a13a8d5f2475b816a0eb463c7c752763ce80695
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 15036, sha256: 7b904f35116f933d1abe4728016fd43c4cd7d19d48db28966bcf3d5f80c0a2ad}
- {path: skill.json, size: 588, sha256: 6f9c390cd570a5466885534bb3301790acdfd27c0d9a587b7bf85c37b3a34bc4}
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
