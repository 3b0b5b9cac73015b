# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: tile-ai/tilelang-review-skill
name: tilelang-review-skill
summary: What to check, and which formatters to run, before a change to TileLang's Ascend branch.
category: contributing
tags: [tilelang, ascend, review]
source:
  type: git
  url: https://github.com/tile-ai/tilelang-ascend
  ref: npuir
  commit: bd7c60c312b0721885c78d1ce03c62be9225314c
  path: .agents/skills/tilelang-review-skill
license: MIT
notices:
- {path: LICENSE, size: 1127, sha256: bfd7d57808112905dce724b04e7b3bebb823d3e74737d5d83e9194464015017b}
checked: '2026-12-31'
digest: sha256:ff4a4a4382a29e53886f14d54b86b66e46f39a86f94ca05ad7d23d7a3ed2ddbf
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 1041, sha256: 424744514ae4447308b74de47e0dcb43be2c84f3affbd06224216a7df440b08a}
- {path: references/checklist.txt, size: 861, sha256: f0e49d765f9633a59236452a5dc0c49372982454cb4fdaaa03e261d27f32e31f}
risk:
  score: 97
  band: low
  rules: 4
  capabilities: [runs-commands]
  combinations: []
  findings:
  - {rule: shell-command, file: references/checklist.txt, line: 25}
  mentions: []
  unparsed: []
