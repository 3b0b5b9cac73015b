# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: KrxGu/write-triton-gemm-kernel
name: write-triton-gemm-kernel
summary: A blocked Triton matmul, with masks, tile swizzling and autotuning.
category: writing-kernels
tags: [triton, nvidia, matmul]
source:
  type: git
  url: https://github.com/KrxGu/kernel-skills
  ref: null
  commit: 62f42f914f2fc978685287a0dc6a8e395cc052ff
  path: skills/triton/write-triton-gemm-kernel
license: MIT
notices:
- {path: LICENSE, size: 1083, sha256: 2ed9934ea0bbbb4b0ea2e007005b0494ede2d6378b2130d0e231e999d2c312bb}
checked: '2026-12-31'
digest: sha256:da4f1ed1727d59b44b0b62cd733b9df4875404dee918098f7d663aa804d9602a
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 12050, sha256: 1cbe3b1c86f0640b6a54d812483eea74264afa54196542702f035c4656d2d966}
- {path: skill.json, size: 515, sha256: 799157853534003bfb757072ed7a9cfca0f2f668d992042a67049254a7304d41}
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
