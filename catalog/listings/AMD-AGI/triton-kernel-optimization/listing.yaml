# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: AMD-AGI/triton-kernel-optimization
name: triton-kernel-optimization
summary: Triton patterns for autotuning, tiled matmul, fusion, attention and quantization.
category: tuning
tags: [triton, amd, nvidia]
source:
  type: git
  url: https://github.com/AMD-AGI/Apex
  ref: null
  commit: 6ee40e7e6f2d03902cce503cddf873f2ab75f05c
  path: tools/skills/triton-kernel-optimization
license: MIT
notices:
- {path: LICENSE, size: 1085, sha256: 8753e84258b16aadb6fac3d2b24bb085e1fb003051b30333a414f23731c4ae1c}
checked: '2026-12-31'
digest: sha256:8491688e2f5aba82d3dd7246b0d92c2279eec62cc318e1b7d4d68937be064de0
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 12798, sha256: 6e7d269fc2a28902de884b231e843e90c82e1357b81c88c16b4e767909db4c5d}
risk:
  score: 100
  band: low
  rules: 4
  capabilities: []
  combinations: []
  findings: []
  mentions: []
  unparsed:
  - {file: SKILL.md, line: 52}
  - {file: SKILL.md, line: 221}
  - {file: SKILL.md, line: 247}
  - {file: SKILL.md, line: 295}
