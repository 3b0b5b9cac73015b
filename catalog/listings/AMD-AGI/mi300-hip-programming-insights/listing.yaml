# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: AMD-AGI/mi300-hip-programming-insights
name: mi300-hip-programming-insights
summary: What the MI300's chiplets, caches and matrix cores mean for a HIP kernel.
category: reference
tags: [hip, amd, mi300]
source:
  type: git
  url: https://github.com/AMD-AGI/Apex
  ref: null
  commit: 6ee40e7e6f2d03902cce503cddf873f2ab75f05c
  path: tools/skills/mi300-hip-programming-insights
license: MIT
notices:
- {path: LICENSE, size: 1085, sha256: 8753e84258b16aadb6fac3d2b24bb085e1fb003051b30333a414f23731c4ae1c}
checked: '2026-12-31'
digest: sha256:f8fbb3fb4579095125e16dfe14cc3e4a4df5ca45278b1b2d46ca836e1e911a62
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 1168, sha256: a4e31ef3e73f01ff5613a2fdfa136f6b99027aa681991adb900cf1645dadf57f}
- {path: references/AMD MI300 HIP Kernel Programming Guide_ CDNA3 Architecture Insights.md, size: 45399, sha256: 0c07f8882e332a81490c1c91bfc5fadf3c52c507741e3f8986d2ddb71b2b5e9f}
risk:
  score: 100
  band: low
  rules: 4
  capabilities: []
  combinations: []
  findings: []
  mentions: []
  unparsed: []
