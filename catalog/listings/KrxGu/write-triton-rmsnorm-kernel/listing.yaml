# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: KrxGu/write-triton-rmsnorm-kernel
name: write-triton-rmsnorm-kernel
summary: RMSNorm in Triton, with its sum of squares kept in float32.
category: writing-kernels
tags: [triton, nvidia, rmsnorm, llm]
source:
  type: git
  url: https://github.com/KrxGu/kernel-skills
  ref: null
  commit: 62f42f914f2fc978685287a0dc6a8e395cc052ff
  path: skills/inference/write-triton-rmsnorm-kernel
license: MIT
notices:
- {path: LICENSE, size: 1083, sha256: 2ed9934ea0bbbb4b0ea2e007005b0494ede2d6378b2130d0e231e999d2c312bb}
checked: '2026-12-31'
digest: sha256:ed6794527bb9c17ba6550c12b61a239f6c4ab496668d48f56d8ef4e349319638
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 16460, sha256: 39beb10ae029d155732751760f8488a56acae10af205db10b4af51e4374c3b64}
- {path: skill.json, size: 624, sha256: a73e3812a7121226a3b5c3326e6be010c50b5570bd2252b12e1e30e87a39ca8b}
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
