# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: a5c-ai/vulkan-compute
name: vulkan-compute
summary: Compute shaders for Vulkan, and the pipeline set-up that they need.
category: writing-kernels
tags: [vulkan, glsl]
source:
  type: git
  url: https://github.com/a5c-ai/babysitter
  ref: null
  commit: f37cf56b759538aa5cbd9c93c567b9efc712957c
  path: library/specializations/gpu-programming/skills/vulkan-compute
license: MIT
notices:
- {path: LICENSE.md, size: 1065, sha256: b77792697e7a44678e90496faf096860841f50c688f9d45469e45ca85a2c9e57}
checked: '2026-12-31'
digest: sha256:8d5cfc532e898d306e3d1edab5c9649777da6201125283130fc4f286c7505f37
signature:
  status: none
triggers: []
files:
- {path: README.md, size: 2257, sha256: 816bc9e60d8394dfc87c358dc898c600065aa3642220725e11cfd50cfdd316a7}
- {path: SKILL.md, size: 9631, sha256: bb230e75e48ea5ef7c72cc87408c097fcaff1037b2630e30872c51b785f09561}
risk:
  score: 93
  band: low
  rules: 4
  capabilities: [runs-commands, uses-network]
  combinations: []
  findings:
  - {rule: shell-command, file: README.md, line: 19}
  - {rule: shell-command, file: SKILL.md, line: 82}
  - {rule: shell-grant, file: SKILL.md, line: 4}
  - {rule: web-grant, file: SKILL.md, line: 4}
  mentions: []
  unparsed: []
