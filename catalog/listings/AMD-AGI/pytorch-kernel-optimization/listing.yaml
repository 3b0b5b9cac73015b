# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: AMD-AGI/pytorch-kernel-optimization
name: pytorch-kernel-optimization
summary: A short checklist for a slow PyTorch model, from torch.compile to a custom kernel.
category: tuning
tags: [pytorch, amd, nvidia]
source:
  type: git
  url: https://github.com/AMD-AGI/Apex
  ref: null
  commit: 6ee40e7e6f2d03902cce503cddf873f2ab75f05c
  path: tools/skills/pytorch-kernel-optimization
license: MIT
notices:
- {path: LICENSE, size: 1085, sha256: 8753e84258b16aadb6fac3d2b24bb085e1fb003051b30333a414f23731c4ae1c}
checked: '2026-12-31'
digest: sha256:68c7bfb9f323af50d699d97993887cb370a50d6ff0d94c8690923e7e91031343
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 3674, sha256: fa9f73ec0e55a12115fcddeb7e9e1c71ee18282c0d6d2748fdc6a5261bd7e653}
risk:
  score: 100
  band: low
  rules: 4
  capabilities: []
  combinations: []
  findings: []
  mentions: []
  unparsed: []
