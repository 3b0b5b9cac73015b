# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: KrxGu/fuse-elementwise-ops
name: fuse-elementwise-ops
summary: When a chain of elementwise operations is worth one kernel, and how to merge it.
category: tuning
tags: [cuda, triton, nvidia, elementwise, fusion]
source:
  type: git
  url: https://github.com/KrxGu/kernel-skills
  ref: null
  commit: 62f42f914f2fc978685287a0dc6a8e395cc052ff
  path: skills/patterns/fuse-elementwise-ops
license: MIT
notices:
- {path: LICENSE, size: 1083, sha256: 2ed9934ea0bbbb4b0ea2e007005b0494ede2d6378b2130d0e231e999d2c312bb}
checked: '2026-12-31'
digest: sha256:fa1a63053918c454f1b5ac87b2ea1bbaa7711781fabfafe9daf9eb54cfa6d831
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 11168, sha256: 74e6fecfd760c2a74389d8d833de90fa3cb4558cd6683ee0df4da25549fb2bb6}
- {path: skill.json, size: 552, sha256: c04cb500f81aabc9c6cf3e2c4aa4b17df230016e97868eb2767251f8e1c09dae}
risk:
  score: 100
  band: low
  rules: 4
  capabilities: []
  combinations: []
  findings: []
  mentions: []
  unparsed: []
omits: [frontmatter]
