# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: tile-ai/tilelang-error-fixer
name: tilelang-error-fixer
summary: A route from a TileLang-on-Ascend error, crash or slowdown to its fix.
category: debugging
tags: [tilelang, ascend]
source:
  type: git
  url: https://github.com/tile-ai/tilelang-ascend
  ref: npuir
  commit: bd7c60c312b0721885c78d1ce03c62be9225314c
  path: .agents/skills/tilelang-error-fixer
license: MIT
notices:
- {path: LICENSE, size: 1127, sha256: bfd7d57808112905dce724b04e7b3bebb823d3e74737d5d83e9194464015017b}
checked: '2026-12-31'
digest: sha256:5e1b8e29d823ef27f5049891f9fbd55cef7696dd2b5f4832bea3327fcc0053db
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 1627, sha256: 08817b8c045ee3be424fb06b49f86c9666d535f22d1da7a4b7b63da32c9666e3}
risk:
  score: 100
  band: low
  rules: 4
  capabilities: []
  combinations: []
  findings: []
  mentions: []
  unparsed: []
