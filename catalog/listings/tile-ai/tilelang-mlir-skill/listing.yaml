# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: tile-ai/tilelang-mlir-skill
name: tilelang-mlir-skill
summary: Following a TileLang kernel through the MLIR passes that lower it for Ascend.
category: debugging
tags: [tilelang, ascend, mlir]
source:
  type: git
  url: https://github.com/tile-ai/tilelang-ascend
  ref: npuir
  commit: bd7c60c312b0721885c78d1ce03c62be9225314c
  path: .agents/skills/tilelang-mlir-skill
license: MIT
notices:
- {path: LICENSE, size: 1127, sha256: bfd7d57808112905dce724b04e7b3bebb823d3e74737d5d83e9194464015017b}
checked: '2026-12-31'
digest: sha256:d36e349363b344d64e447313ff70c168c91440f3b73d3ccf9650dac3cedf4d49
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 1184, sha256: f355517ac797b481468bc2b54b288f674a80b4e5e7db85bfd4f532fd55d3dd19}
- {path: references/mlir-test-guide.md, size: 731, sha256: 96a9816f36d0b34eb7ba039cbe12ccbce059bc9c5beead846412a9dca9ef1225}
- {path: references/tilelangir-pass.md, size: 356, sha256: 78f8405d2f4c57779d38c78e4c554603686398f40c0a3d94b00a63d5268b9caa}
- {path: references/tladapter-guide.md, size: 297, sha256: 011ef25e7df273878a8801aac68499f1551131ca00846c9a64096c6632e5c2b4}
risk:
  score: 100
  band: low
  rules: 4
  capabilities: []
  combinations: []
  findings: []
  mentions: []
  unparsed: []
