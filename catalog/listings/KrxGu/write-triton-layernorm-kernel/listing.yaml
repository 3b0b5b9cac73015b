# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: KrxGu/write-triton-layernorm-kernel
name: write-triton-layernorm-kernel
summary: LayerNorm in Triton for any hidden size, with its statistics kept in float32.
category: writing-kernels
tags: [triton, nvidia, layernorm]
source:
  type: git
  url: https://github.com/KrxGu/kernel-skills
  ref: null
  commit: 62f42f914f2fc978685287a0dc6a8e395cc052ff
  path: skills/triton/write-triton-layernorm-kernel
license: MIT
notices:
- {path: LICENSE, size: 1083, sha256: 2ed9934ea0bbbb4b0ea2e007005b0494ede2d6378b2130d0e231e999d2c312bb}
checked: '2026-12-31'
digest: sha256:85c4e4916dd13f622dfe426217960cb9a45ccfea4aec0ebd056620580bb07661
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 12385, sha256: 2444ec23f016a228034ed8f168b336a4903bb04d03e33316b3486c963890880b}
- {path: skill.json, size: 580, sha256: 7478c2de6595f8d6e932729dc0822437adbae882eeee8a55133e003336045cc2}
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
