# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: KrxGu/write-triton-rope-kernel
name: write-triton-rope-kernel
summary: Rotary position embeddings in Triton, in both the NeoX and the GPT-J layout.
category: writing-kernels
tags: [triton, nvidia, rope, llm]
source:
  type: git
  url: https://github.com/KrxGu/kernel-skills
  ref: null
  commit: 62f42f914f2fc978685287a0dc6a8e395cc052ff
  path: skills/inference/write-triton-rope-kernel
license: MIT
notices:
- {path: LICENSE, size: 1083, sha256: 2ed9934ea0bbbb4b0ea2e007005b0494ede2d6378b2130d0e231e999d2c312bb}
checked: '2026-12-31'
digest: sha256:0393c63c5b012b5b08ad5ed91ba2acd182eff178750927a8eb8edc254cff1b30
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 19195, sha256: fea7e9c563b8660402389dd5f482d830eed7888581f0c98a02b43626feadd32d}
- {path: skill.json, size: 628, sha256: da9bce5f9a408c4b8a8cf1a2e496dbab0b732f44788d5d20272a3e0d3e22bea4}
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
