# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: AMD-AGI/gpu-architecture-fundamentals
name: gpu-architecture-fundamentals
summary: A one-page checklist on GPU memory levels, occupancy and block sizes.
category: reference
tags: [amd, nvidia]
source:
  type: git
  url: https://github.com/AMD-AGI/Apex
  ref: null
  commit: 6ee40e7e6f2d03902cce503cddf873f2ab75f05c
  path: tools/skills/gpu-architecture-fundamentals
license: MIT
notices:
- {path: LICENSE, size: 1085, sha256: 8753e84258b16aadb6fac3d2b24bb085e1fb003051b30333a414f23731c4ae1c}
checked: '2026-12-31'
digest: sha256:9a125969196ceaa21a02ee6b20477562c29fae359e015b8b61c0a01dc7a96b9a
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 2723, sha256: 7c65b3b67ec20ec5efd2a601e934d6069d11d8f4cb8e42b10674fda946010ab5}
risk:
  score: 100
  band: low
  rules: 4
  capabilities: []
  combinations: []
  findings: []
  mentions: []
  unparsed: []
