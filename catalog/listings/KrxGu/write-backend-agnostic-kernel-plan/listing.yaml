# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: KrxGu/write-backend-agnostic-kernel-plan
name: write-backend-agnostic-kernel-plan
summary: A plan for one kernel that has to run on several vendors' GPUs and on the CPU.
category: porting
tags: [nvidia, amd, portability]
source:
  type: git
  url: https://github.com/KrxGu/kernel-skills
  ref: null
  commit: 62f42f914f2fc978685287a0dc6a8e395cc052ff
  path: skills/portability/write-backend-agnostic-kernel-plan
license: MIT
notices:
- {path: LICENSE, size: 1083, sha256: 2ed9934ea0bbbb4b0ea2e007005b0494ede2d6378b2130d0e231e999d2c312bb}
checked: '2026-12-31'
digest: sha256:7695f7ead7f2d255cdc97209e359ffb27d1fdfbe641912904af4469852d74872
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 13628, sha256: abba92db0598d45589a43c3443a3bff30bc074754e91f5b39d72beddece1b59b}
- {path: skill.json, size: 605, sha256: d104126400c58010643c8e3f200da107a90c4ce318a205cece87a50e0a62b845}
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
