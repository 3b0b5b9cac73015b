# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: AMD-AGI/kernel-exp-history
name: kernel-exp-history
summary: Keeps a database of tuning attempts, so that an agent can look up what worked and what failed.
category: tuning
tags: [amd]
source:
  type: git
  url: https://github.com/AMD-AGI/Apex
  ref: null
  commit: 6ee40e7e6f2d03902cce503cddf873f2ab75f05c
  path: tools/skills/kernel-exp-history
license: MIT
notices:
- {path: LICENSE, size: 1085, sha256: 8753e84258b16aadb6fac3d2b24bb085e1fb003051b30333a414f23731c4ae1c}
checked: '2026-12-31'
digest: sha256:bcad8162cd88584d1bde717ff66f2f0beb20000af4f88933b85c026ca2a3e55c
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 5926, sha256: a402432694795010a0273b113526880b1ad045cab295979224342d0a401568cb}
- {path: references/kernel_exp_dataclass.py, size: 5624, sha256: 1f73da767f625849691afbac9f80b2e0142296c0c7c11c4f6cc584e49bdd4a55}
risk:
  score: 100
  band: low
  rules: 4
  capabilities: []
  combinations: []
  findings: []
  mentions: []
  unparsed: []
