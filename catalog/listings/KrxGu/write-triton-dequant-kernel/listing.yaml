# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: KrxGu/write-triton-dequant-kernel
name: write-triton-dequant-kernel
summary: Unpacking int4 and int8 weights to half precision in Triton, for AWQ, GPTQ and NF4.
category: writing-kernels
tags: [triton, nvidia, quantization, llm]
source:
  type: git
  url: https://github.com/KrxGu/kernel-skills
  ref: null
  commit: 62f42f914f2fc978685287a0dc6a8e395cc052ff
  path: skills/inference/write-triton-dequant-kernel
license: MIT
notices:
- {path: LICENSE, size: 1083, sha256: 2ed9934ea0bbbb4b0ea2e007005b0494ede2d6378b2130d0e231e999d2c312bb}
checked: '2026-12-31'
digest: sha256:cfb6d0771fa64cd96d160918ba0218c5c63882332672b6fdf01bb24c05076b85
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 15063, sha256: 7959ea13d35e9ecfde0ebc0797e8f1224628f8dfdb4fa4e3615cdea1ea4bbbc2}
- {path: skill.json, size: 670, sha256: 89dfe43561f7e361ba1b92419bd048cba5b0744e0b7b9a0957c797bd3f0773aa}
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
