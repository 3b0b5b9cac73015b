# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: KrxGu/write-int8-quantized-kernel
name: write-int8-quantized-kernel
summary: An int8 matmul for inference, from the choice of scales to the dequantizing epilogue.
category: writing-kernels
tags: [cuda, nvidia, quantization, int8, matmul]
source:
  type: git
  url: https://github.com/KrxGu/kernel-skills
  ref: null
  commit: 62f42f914f2fc978685287a0dc6a8e395cc052ff
  path: skills/quantization/write-int8-quantized-kernel
license: MIT
notices:
- {path: LICENSE, size: 1083, sha256: 2ed9934ea0bbbb4b0ea2e007005b0494ede2d6378b2130d0e231e999d2c312bb}
checked: '2026-12-31'
digest: sha256:f911dee605080bcbc47a5c3910daeb78b5361983201f38d06c7e78fea7c2f8f7
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 13383, sha256: 28c2e0192369e9e5aa2a9dc5336c13799b922fa279bf4851a9c4fe6dcfe0094e}
- {path: skill.json, size: 611, sha256: 1586dbb6e6edd0ee71e0feef19c1afdd4519341839c63362eb6c263175d390ae}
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
