# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: KrxGu/write-triton-softmax-kernel
name: write-triton-softmax-kernel
summary: A Triton softmax with one program for each row, including wide and masked rows.
category: writing-kernels
tags: [triton, nvidia, softmax]
source:
  type: git
  url: https://github.com/KrxGu/kernel-skills
  ref: null
  commit: 62f42f914f2fc978685287a0dc6a8e395cc052ff
  path: skills/triton/write-triton-softmax-kernel
license: MIT
notices:
- {path: LICENSE, size: 1083, sha256: 2ed9934ea0bbbb4b0ea2e007005b0494ede2d6378b2130d0e231e999d2c312bb}
checked: '2026-12-31'
digest: sha256:f43dfb795109e7a288084d7eb22148a977555a253499e4fab439693334ef6ee7
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 12105, sha256: 90b122156965ee04b7dd565996d4a620cf301638da863696cbde4d5fb8b2a4d1}
- {path: skill.json, size: 540, sha256: 4d39e43ab65e646424a0ba8147c829acd20a17e95ec8da303318edd1315b9c79}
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
