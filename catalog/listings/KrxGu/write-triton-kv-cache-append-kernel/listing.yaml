# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: KrxGu/write-triton-kv-cache-append-kernel
name: write-triton-kv-cache-append-kernel
summary: Storing new keys and values in a contiguous or paged KV cache, in Triton.
category: writing-kernels
tags: [triton, nvidia, kv-cache, llm]
source:
  type: git
  url: https://github.com/KrxGu/kernel-skills
  ref: null
  commit: 62f42f914f2fc978685287a0dc6a8e395cc052ff
  path: skills/inference/write-triton-kv-cache-append-kernel
license: MIT
notices:
- {path: LICENSE, size: 1083, sha256: 2ed9934ea0bbbb4b0ea2e007005b0494ede2d6378b2130d0e231e999d2c312bb}
checked: '2026-12-31'
digest: sha256:f18b5966044f2ba64e5b0d2e3f4534ddd3c627afa4e361565c110726b23211ec
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 19954, sha256: 3d562a4ad60e7e9ebc71ec3f9b4b2c6c93b6fd3e2717ea72b5150fff35c56c08}
- {path: skill.json, size: 641, sha256: 69433157116bcf7d85c63b1697b955e2d16c68d9dd754876b372e9bf65ab18e7}
risk:
  score: 100
  band: low
  rules: 4
  capabilities: []
  combinations: []
  findings: []
  mentions: []
  unparsed:
  - {file: SKILL.md, line: 80}
  - {file: SKILL.md, line: 90}
omits: [frontmatter]
