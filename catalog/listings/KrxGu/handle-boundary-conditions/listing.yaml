# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: KrxGu/handle-boundary-conditions
name: handle-boundary-conditions
summary: Masks and bounds checks for the last, partial tile of a shape that does not divide evenly.
category: writing-kernels
tags: [cuda, triton, nvidia, masking]
source:
  type: git
  url: https://github.com/KrxGu/kernel-skills
  ref: null
  commit: 62f42f914f2fc978685287a0dc6a8e395cc052ff
  path: skills/patterns/handle-boundary-conditions
license: MIT
notices:
- {path: LICENSE, size: 1083, sha256: 2ed9934ea0bbbb4b0ea2e007005b0494ede2d6378b2130d0e231e999d2c312bb}
checked: '2026-12-31'
digest: sha256:e6d12eb45627a6ad0d5d45d1ac2b9ba704b65f854dac3cdf041593d5d2bbc690
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 13111, sha256: c615be6b27d27a6328dbb8a3baf49d0eed5fd1d02c4f04de95ba39906dee5547}
- {path: skill.json, size: 584, sha256: 67472fea76a8bf291c665e25c0a0ec71b607367393fb357f4aee809e65b9ac5e}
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
