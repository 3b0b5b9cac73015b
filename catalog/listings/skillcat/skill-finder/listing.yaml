# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: skillcat/skill-finder
name: skill-finder
summary: Searches a catalog, compares the evidence and installs the version that was checked.
category: integration
tags: [catalog]
source:
  type: folder
  path: skills/skill-finder
license: MIT
checked: '2026-12-31'
digest: sha256:73025227b31a3b6b0513fbc2f47ee446632ea8270a7c6d8af6827e35384dbd11
signature:
  status: none
triggers:
- find a skill
- is there a skill for this
- compare these skills
- install a skill from the catalog
files:
- {path: SKILL.md, size: 4926, sha256: 3e1ce0beff7cadd4262d06db65c17b6f2cc9e42ae6ca74a0dc739e575c848317}
- {path: scripts/ranking.py, size: 12580, sha256: 5040119f5f9ff8c9f217d0584c2d6cc45fc4252409a0c8ce389a4a1a823d166c}
- {path: scripts/search.py, size: 2754, sha256: 06683576fe6f77c7e82e7280307a277cfe9da5094bbdce2e18135df0bd9b9c79}
risk:
  score: 93
  band: low
  rules: 4
  capabilities: [runs-commands, uses-network]
  combinations: []
  findings:
  - {rule: network-call, file: scripts/search.py, line: 60}
  - {rule: shell-command, file: SKILL.md, line: 30}
  mentions: []
  unparsed: []
