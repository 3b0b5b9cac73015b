# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: AMD-AGI/aiter-reflection
name: aiter-reflection
summary: A loop that edits, rebuilds, tests and times an operator of AMD's AITER library on an MI300.
category: tuning
tags: [amd, rocm, aiter]
source:
  type: git
  url: https://github.com/AMD-AGI/Apex
  ref: null
  commit: 6ee40e7e6f2d03902cce503cddf873f2ab75f05c
  path: tools/skills/aiter-reflection
license: MIT
notices:
- {path: LICENSE, size: 1085, sha256: 8753e84258b16aadb6fac3d2b24bb085e1fb003051b30333a414f23731c4ae1c}
checked: '2026-12-31'
digest: sha256:545e133b714c179a6c66641f25186e3667770836a49624da39055554b2e7b180
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 3449, sha256: e71dfa936c101855efe025f667fd75c0f0acde08607adcc710e4376f2fa9743b}
risk:
  score: 88
  band: low
  rules: 4
  capabilities: [runs-commands, installs-software, writes-outside]
  combinations: []
  findings:
  - {rule: outside-write, file: SKILL.md, line: 50}
  - {rule: package-install, file: SKILL.md, line: 49}
  - {rule: shell-command, file: SKILL.md, line: 49}
  mentions: []
  unparsed: []
