# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: KrxGu/write-fp8-kernel
name: write-fp8-kernel
summary: Formats, scaling and tensor core use for fp8 kernels on Hopper and Ada.
category: writing-kernels
tags: [cuda, nvidia, quantization, fp8]
source:
  type: git
  url: https://github.com/KrxGu/kernel-skills
  ref: null
  commit: 62f42f914f2fc978685287a0dc6a8e395cc052ff
  path: skills/quantization/write-fp8-kernel
license: MIT
notices:
- {path: LICENSE, size: 1083, sha256: 2ed9934ea0bbbb4b0ea2e007005b0494ede2d6378b2130d0e231e999d2c312bb}
checked: '2026-12-31'
digest: sha256:784d01c537e444f662c9ccefe62581064090cfae5d0c3110f56a58d8481c17cd
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 14818, sha256: f9e5baece1be87c04bcaa001ed30d49b2e40bcf4c57c4da6b22bfa8617ae0643}
- {path: skill.json, size: 556, sha256: 3c875c4b4a5392b49d842fe172574a385c5eec93760ed3e5ad140a223e1220e5}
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
