# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: KrxGu/write-numerically-stable-kernel
name: write-numerically-stable-kernel
summary: Spotting overflow, cancellation and lost precision in a kernel, with a remedy for each.
category: writing-kernels
tags: [nvidia, numerics]
source:
  type: git
  url: https://github.com/KrxGu/kernel-skills
  ref: null
  commit: 62f42f914f2fc978685287a0dc6a8e395cc052ff
  path: skills/patterns/write-numerically-stable-kernel
license: MIT
notices:
- {path: LICENSE, size: 1083, sha256: 2ed9934ea0bbbb4b0ea2e007005b0494ede2d6378b2130d0e231e999d2c312bb}
checked: '2026-12-31'
digest: sha256:6612c7bd079e2fbeb8863cca1b733a7026c2c961d0892b9db424c5f502392573
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 12931, sha256: 402ec2a63a6acaba3d9f8ce867f2b55613b6f4e9d0ebfc28521ef33fcdefd46a}
- {path: skill.json, size: 581, sha256: 3dd9a2ee57407819b50c7f4dd73c9fd907ba1a1c603611f2713d56eb4c4bf9cd}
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
