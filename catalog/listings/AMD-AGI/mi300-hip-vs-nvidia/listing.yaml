# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: AMD-AGI/mi300-hip-vs-nvidia
name: mi300-hip-vs-nvidia
summary: The habits from NVIDIA GPUs that have to change on an MI300, starting with 64-wide wavefronts.
category: porting
tags: [hip, amd, mi300]
source:
  type: git
  url: https://github.com/AMD-AGI/Apex
  ref: null
  commit: 6ee40e7e6f2d03902cce503cddf873f2ab75f05c
  path: tools/skills/mi300-hip-vs-nvidia
license: MIT
notices:
- {path: LICENSE, size: 1085, sha256: 8753e84258b16aadb6fac3d2b24bb085e1fb003051b30333a414f23731c4ae1c}
checked: '2026-12-31'
digest: sha256:0fc5ceef6d679966911dbc03112d8f08b82ad077da9a01a6ef6cc734d95e6b6b
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 1316, sha256: 9e3b26ad07d1972e8861de37126eea518c63e8ad2e4d786152f74eff545595d9}
- {path: references/HIP Kernel Programming Guide for MI300_ Key Differences from NVIDIA AI Chips.md, size: 44472, sha256: 5474f9fbdbf5a8d99e8bd303d302270eb9f553dbdbc6324d7112dd1d0a284f44}
risk:
  score: 100
  band: low
  rules: 4
  capabilities: []
  combinations: []
  findings: []
  mentions: []
  unparsed: []
