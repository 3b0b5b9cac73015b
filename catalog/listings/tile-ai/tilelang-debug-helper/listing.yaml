# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: tile-ai/tilelang-debug-helper
name: tilelang-debug-helper
summary: Narrowing down a failing TileLang kernel on Ascend with a debugger and IR dumps.
category: debugging
tags: [tilelang, ascend]
source:
  type: git
  url: https://github.com/tile-ai/tilelang-ascend
  ref: npuir
  commit: bd7c60c312b0721885c78d1ce03c62be9225314c
  path: .agents/skills/tilelang-debug-helper
license: MIT
notices:
- {path: LICENSE, size: 1127, sha256: bfd7d57808112905dce724b04e7b3bebb823d3e74737d5d83e9194464015017b}
checked: '2026-12-31'
digest: sha256:6bb3cd09623ebaa0717bdff1ca23a5e49817ea242c1ad7eb52ae444d7a208493
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 1006, sha256: 36c36dd5b959ef694ceb0506942b9b69f2d56fe452dd658c1f69a82d27e3bccf}
- {path: references/mlir-dump-guide.md, size: 274, sha256: dd6741e938343ce33032fd0c95f5f918325aa4f774729d0eca9911199f7849fe}
risk:
  score: 100
  band: low
  rules: 4
  capabilities: []
  combinations: []
  findings: []
  mentions: []
  unparsed: []
