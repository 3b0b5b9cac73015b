# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: KrxGu/port-cuda-kernel-to-hip
name: port-cuda-kernel-to-hip
summary: Moving a CUDA kernel to HIP, and what changes on AMD's wavefronts and toolchain.
category: porting
tags: [hip, rocm, amd]
source:
  type: git
  url: https://github.com/KrxGu/kernel-skills
  ref: null
  commit: 62f42f914f2fc978685287a0dc6a8e395cc052ff
  path: skills/portability/port-cuda-kernel-to-hip
license: MIT
notices:
- {path: LICENSE, size: 1083, sha256: 2ed9934ea0bbbb4b0ea2e007005b0494ede2d6378b2130d0e231e999d2c312bb}
checked: '2026-12-31'
digest: sha256:693837971057244e3a4ce6401f74a162ac791b61c613901ae9f3c6b0a755e995
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 13424, sha256: f55f922f50b90da5d56715d79b12f3e6705f8f4580353823eeb49a1d584e1a30}
- {path: skill.json, size: 568, sha256: a321b679ef80d4f62944ab1041770a7628027c4bc2130d1a9cd2fa62f2a40788}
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
