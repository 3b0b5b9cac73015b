# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: KrxGu/write-kernel-test-plan
name: write-kernel-test-plan
summary: Which shapes, layouts, tolerances and speed checks a kernel's tests should cover.
category: testing
tags: [nvidia]
source:
  type: git
  url: https://github.com/KrxGu/kernel-skills
  ref: null
  commit: 62f42f914f2fc978685287a0dc6a8e395cc052ff
  path: skills/patterns/write-kernel-test-plan
license: MIT
notices:
- {path: LICENSE, size: 1083, sha256: 2ed9934ea0bbbb4b0ea2e007005b0494ede2d6378b2130d0e231e999d2c312bb}
checked: '2026-12-31'
digest: sha256:56a5a6a83edf8ff73e65aa75a36d9c5dc3388636c1dddd17847a18a8811fc446
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 12559, sha256: 522b7196dbd083fc71febe8b9bee250048b507d5e20b26031b94fcb872c93a19}
- {path: skill.json, size: 561, sha256: 55810911cedb237532d18c733378ce9866ae86d302645ca247494d1b9e8a4591}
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
