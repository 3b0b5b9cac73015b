# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: KrxGu/optimize-prefill-vs-decode-kernels
name: optimize-prefill-vs-decode-kernels
summary: Why the prefill and decode phases of LLM inference need different kernels, and how to tune each.
category: tuning
tags: [nvidia, llm, inference]
source:
  type: git
  url: https://github.com/KrxGu/kernel-skills
  ref: null
  commit: 62f42f914f2fc978685287a0dc6a8e395cc052ff
  path: skills/inference/optimize-prefill-vs-decode-kernels
license: MIT
notices:
- {path: LICENSE, size: 1083, sha256: 2ed9934ea0bbbb4b0ea2e007005b0494ede2d6378b2130d0e231e999d2c312bb}
checked: '2026-12-31'
digest: sha256:d36f596b4abc968641c0de744008c50048ac8c9f4750153424d797e2ba4358a3
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 16666, sha256: 3edbe29f6bd72eda145bd2061b57d1570b34819a0f6daaef1846a1954cf3e162}
- {path: skill.json, size: 733, sha256: ba59b6812a2d928c33ec3419f6998d33c86496ef601f55281c58b4c5293b34fe}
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
