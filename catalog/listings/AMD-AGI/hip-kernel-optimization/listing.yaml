# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: AMD-AGI/hip-kernel-optimization
name: hip-kernel-optimization
summary: Speed-ups for HIP kernels in order of priority, each with a short code pattern.
category: tuning
tags: [hip, rocm, amd, nvidia]
source:
  type: git
  url: https://github.com/AMD-AGI/Apex
  ref: null
  commit: 6ee40e7e6f2d03902cce503cddf873f2ab75f05c
  path: tools/skills/hip-kernel-optimization
license: MIT
notices:
- {path: LICENSE, size: 1085, sha256: 8753e84258b16aadb6fac3d2b24bb085e1fb003051b30333a414f23731c4ae1c}
checked: '2026-12-31'
digest: sha256:5e75a552ee22aa992694b0dc504c747a1722b369f79a9b4f382f634b9dbc6197
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 9616, sha256: a9c9cfd80b4884a871cd2338cb655ab123b8350ca3ce60a17a6ca6d2c9bfaae5}
risk:
  score: 100
  band: low
  rules: 4
  capabilities: []
  combinations: []
  findings: []
  mentions: []
  unparsed: []
