# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: KrxGu/write-cuda-layernorm-kernel
name: write-cuda-layernorm-kernel
summary: Design steps for LayerNorm and RMSNorm in CUDA, from Welford's variance to the backward pass.
category: writing-kernels
tags: [cuda, nvidia, layernorm, rmsnorm]
source:
  type: git
  url: https://github.com/KrxGu/kernel-skills
  ref: null
  commit: 62f42f914f2fc978685287a0dc6a8e395cc052ff
  path: skills/cuda/write-cuda-layernorm-kernel
license: MIT
notices:
- {path: LICENSE, size: 1083, sha256: 2ed9934ea0bbbb4b0ea2e007005b0494ede2d6378b2130d0e231e999d2c312bb}
checked: '2026-12-31'
digest: sha256:d179feee69636ee3906f464897b9a767d37d83f1b8642a3d9dcdebcc4857f4f2
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 14434, sha256: 4a5b3c51e9ad3ace61d36bd1b02233a450c428b6b26eec2329595cbd7e91f226}
- {path: skill.json, size: 549, sha256: c30a1d58d656395cea4a6b01b94ebc5d51ac3f13fccb1bb654692ae7912f2a88}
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
