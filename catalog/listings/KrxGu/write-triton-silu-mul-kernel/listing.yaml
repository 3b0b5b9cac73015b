# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: KrxGu/write-triton-silu-mul-kernel
name: write-triton-silu-mul-kernel
summary: The gated activation of a SwiGLU layer as one Triton kernel.
category: writing-kernels
tags: [triton, nvidia, swiglu, llm]
source:
  type: git
  url: https://github.com/KrxGu/kernel-skills
  ref: null
  commit: 62f42f914f2fc978685287a0dc6a8e395cc052ff
  path: skills/inference/write-triton-silu-mul-kernel
license: MIT
notices:
- {path: LICENSE, size: 1083, sha256: 2ed9934ea0bbbb4b0ea2e007005b0494ede2d6378b2130d0e231e999d2c312bb}
checked: '2026-12-31'
digest: sha256:e9276269c0aa10b55de5e4a226f93163504cac4f1062793d2e837e081f2d28fd
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 16483, sha256: 4565c41e8980bfa99e942018ce44e7aada18c54c4faf8f0e90f768dc9cc4749c}
- {path: skill.json, size: 634, sha256: 2da483c0ca7008b8d8bc8327db6401b1076910aa6789a863c32823aa17398706}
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
