# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: KrxGu/optimize-global-memory-access
name: optimize-global-memory-access
summary: Coalescing, vector loads and data layouts that raise a CUDA kernel's bandwidth.
category: tuning
tags: [cuda, nvidia, memory]
source:
  type: git
  url: https://github.com/KrxGu/kernel-skills
  ref: null
  commit: 62f42f914f2fc978685287a0dc6a8e395cc052ff
  path: skills/cuda/optimize-global-memory-access
license: MIT
notices:
- {path: LICENSE, size: 1083, sha256: 2ed9934ea0bbbb4b0ea2e007005b0494ede2d6378b2130d0e231e999d2c312bb}
checked: '2026-12-31'
digest: sha256:109fd6d227eace451ff492ae50693884b3ad6593bad3198ec18195efe6b841ac
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 14087, sha256: b149b685eaa33b5631d21013e0704aeace5fc970f439091296981672e5949d61}
- {path: skill.json, size: 518, sha256: 5f66dd2930532f269917036c87b095058765342d4861d037b34ff8ee11bcb1ba}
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
