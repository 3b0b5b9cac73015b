# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: KrxGu/debug-quantized-kernel-accuracy
name: debug-quantized-kernel-accuracy
summary: Locating the step at which an int8, fp8 or low-bit kernel loses accuracy.
category: debugging
tags: [nvidia, quantization, int8, fp8]
source:
  type: git
  url: https://github.com/KrxGu/kernel-skills
  ref: null
  commit: 62f42f914f2fc978685287a0dc6a8e395cc052ff
  path: skills/quantization/debug-quantized-kernel-accuracy
license: MIT
notices:
- {path: LICENSE, size: 1083, sha256: 2ed9934ea0bbbb4b0ea2e007005b0494ede2d6378b2130d0e231e999d2c312bb}
checked: '2026-12-31'
digest: sha256:61eb4ac4ec176a081c48f8ac74279c6b85e260f036c76b7d8cfebb3ecae8887c
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 14426, sha256: 370353c9092b119768be8ebbd02c168b5f81bf581a1be60d4ed37281bc84d79d}
- {path: skill.json, size: 621, sha256: a4a8d7b658f662284f46e62c38faa2aac3f6746fb0da02c42df255999582e144}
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
