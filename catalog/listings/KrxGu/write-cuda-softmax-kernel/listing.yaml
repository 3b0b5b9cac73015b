# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: KrxGu/write-cuda-softmax-kernel
name: write-cuda-softmax-kernel
summary: Design steps for a CUDA softmax that is masked, reads each row once and does not overflow.
category: writing-kernels
tags: [cuda, nvidia, softmax]
source:
  type: git
  url: https://github.com/KrxGu/kernel-skills
  ref: null
  commit: 62f42f914f2fc978685287a0dc6a8e395cc052ff
  path: skills/cuda/write-cuda-softmax-kernel
license: MIT
notices:
- {path: LICENSE, size: 1083, sha256: 2ed9934ea0bbbb4b0ea2e007005b0494ede2d6378b2130d0e231e999d2c312bb}
checked: '2026-12-31'
digest: sha256:65d4a0fa68e84fd6b5ed0d4e063bf465531e69e555bfc50185d1a333ec024106
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 15669, sha256: 75a385153654b73e518ca85572e39cd9c0c4e808509e2ee7957a84b58f97d22d}
- {path: skill.json, size: 493, sha256: 05fbad1041856b8f0d7b9441a0d7f83e07f2676664bea6eec1276b9dc1028d8f}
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
