# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: KrxGu/choose-launch-configuration
name: choose-launch-configuration
summary: Picking block and grid sizes for a CUDA kernel from its registers, shared memory and occupancy.
category: tuning
tags: [cuda, nvidia, occupancy]
source:
  type: git
  url: https://github.com/KrxGu/kernel-skills
  ref: null
  commit: 62f42f914f2fc978685287a0dc6a8e395cc052ff
  path: skills/cuda/choose-launch-configuration
license: MIT
notices:
- {path: LICENSE, size: 1083, sha256: 2ed9934ea0bbbb4b0ea2e007005b0494ede2d6378b2130d0e231e999d2c312bb}
checked: '2026-12-31'
digest: sha256:73a8346f9820b8b4a654d961f6fd1fc831714d832dd9d042787a44dfad5a6b33
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 15234, sha256: 69471d48d25653f5c707a9734eefcdc3631fe62251b4a03f63ce5fabdf48e682}
- {path: skill.json, size: 536, sha256: 4e94ad0fb590a87cb9ee11c1f4b3a0cf8cefaae600c08cae43046614ee89976f}
risk:
  score: 97
  band: low
  rules: 4
  capabilities: [runs-commands]
  combinations: []
  findings:
  - {rule: shell-command, file: SKILL.md, line: 19}
  mentions: []
  unparsed: []
omits: [frontmatter]
