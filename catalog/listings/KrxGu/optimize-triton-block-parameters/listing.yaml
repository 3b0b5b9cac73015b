# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: KrxGu/optimize-triton-block-parameters
name: optimize-triton-block-parameters
summary: Tuning block sizes, num_warps and num_stages of a Triton kernel that already works.
category: tuning
tags: [triton, nvidia, autotuning]
source:
  type: git
  url: https://github.com/KrxGu/kernel-skills
  ref: null
  commit: 62f42f914f2fc978685287a0dc6a8e395cc052ff
  path: skills/triton/optimize-triton-block-parameters
license: MIT
notices:
- {path: LICENSE, size: 1083, sha256: 2ed9934ea0bbbb4b0ea2e007005b0494ede2d6378b2130d0e231e999d2c312bb}
checked: '2026-12-31'
digest: sha256:78e633e74841d856cf518d3d33b963c5b7e721861927d93842b064c7a6ebf030
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 14970, sha256: 4271d0fd7a959a3d495bf905aa748f087bdc88047a7ec59cb06d20b100cfb6a8}
- {path: skill.json, size: 571, sha256: 42024452ba81f9d926001f185c23656fb2dcedeb69ce060b9de682373bd40b6b}
risk:
  score: 100
  band: low
  rules: 4
  capabilities: []
  combinations: []
  findings: []
  mentions: []
  unparsed:
  - {file: SKILL.md, line: 91}
omits: [frontmatter]
