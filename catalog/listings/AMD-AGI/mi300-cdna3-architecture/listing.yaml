# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: AMD-AGI/mi300-cdna3-architecture
name: mi300-cdna3-architecture
summary: 'Notes on the MI300''s instruction set: matrix instructions, registers, number formats and LDS.'
category: reference
tags: [amd, mi300, mfma]
source:
  type: git
  url: https://github.com/AMD-AGI/Apex
  ref: null
  commit: 6ee40e7e6f2d03902cce503cddf873f2ab75f05c
  path: tools/skills/mi300-cdna3-architecture
license: MIT
notices:
- {path: LICENSE, size: 1085, sha256: 8753e84258b16aadb6fac3d2b24bb085e1fb003051b30333a414f23731c4ae1c}
checked: '2026-12-31'
digest: sha256:fe723766a9a09232d53c79636cfc2dee504df2df4b287594610b0b3bfe5b4148
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 1400, sha256: 6b78ff01b8d1c58689cfb0789c58c7d57e90999afb7bd85271f30010b0b112c5}
- {path: references/AMD Instinct MI300 CDNA3 Architecture Guide for High-Quality HIP Kernel Development.md, size: 54695, sha256: b87f3b5088d8c5390d7dce6c213ed76400ba81d5ecdff95c0b53c14218df47bc}
risk:
  score: 100
  band: low
  rules: 4
  capabilities: []
  combinations: []
  findings: []
  mentions: []
  unparsed: []
