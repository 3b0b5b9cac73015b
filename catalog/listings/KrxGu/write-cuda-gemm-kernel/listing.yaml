# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: KrxGu/write-cuda-gemm-kernel
name: write-cuda-gemm-kernel
summary: Design steps for a tiled CUDA matmul, with tensor cores, and when cuBLAS is the better choice.
category: writing-kernels
tags: [cuda, nvidia, matmul]
source:
  type: git
  url: https://github.com/KrxGu/kernel-skills
  ref: null
  commit: 62f42f914f2fc978685287a0dc6a8e395cc052ff
  path: skills/cuda/write-cuda-gemm-kernel
license: MIT
notices:
- {path: LICENSE, size: 1083, sha256: 2ed9934ea0bbbb4b0ea2e007005b0494ede2d6378b2130d0e231e999d2c312bb}
checked: '2026-12-31'
digest: sha256:8b72c2467fffc7d96b09e431eecc06cdd2eae81f68699ef7df40f4ab2dd27d87
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 14837, sha256: b812844ae7f3564c83c5d421593d192eea0b86d65b8e0ab3dd4898da2c5f0f47}
- {path: skill.json, size: 548, sha256: 7771615e244b905bc9dd1e2e4ec8d8e44966622964499f123fc2c71c925d23f1}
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
