# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: KrxGu/write-triton-sampling-kernel
name: write-triton-sampling-kernel
summary: Drawing the next token in Triton, with temperature, top-k and top-p.
category: writing-kernels
tags: [triton, nvidia, sampling, llm]
source:
  type: git
  url: https://github.com/KrxGu/kernel-skills
  ref: null
  commit: 62f42f914f2fc978685287a0dc6a8e395cc052ff
  path: skills/inference/write-triton-sampling-kernel
license: MIT
notices:
- {path: LICENSE, size: 1083, sha256: 2ed9934ea0bbbb4b0ea2e007005b0494ede2d6378b2130d0e231e999d2c312bb}
checked: '2026-12-31'
digest: sha256:f15218907980737fdbd71bcc34ec95c9419caed69f0c147c394413b8e7718d7a
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 15680, sha256: 660889b63780102984546776ac8f0b8d88cafb572181c5c6b2caf8339a9a28f1}
- {path: skill.json, size: 625, sha256: 2549cbab0f0d8c11d4cd2d8fd26eed42ee85807d54d27cb6e0c85a5cb003814c}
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
