# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: a5c-ai/stencil-convolution
name: stencil-convolution
summary: Stencils and convolutions in CUDA C++, tiled through shared memory.
category: writing-kernels
tags: [cuda, stencil, convolution]
source:
  type: git
  url: https://github.com/a5c-ai/babysitter
  ref: null
  commit: f37cf56b759538aa5cbd9c93c567b9efc712957c
  path: library/specializations/gpu-programming/skills/stencil-convolution
license: MIT
notices:
- {path: LICENSE.md, size: 1065, sha256: b77792697e7a44678e90496faf096860841f50c688f9d45469e45ca85a2c9e57}
checked: '2026-12-31'
digest: sha256:475a209cb0b8a76833581e7ea0b8de621c3b26fb642712a2c1b71ddaa408ac3c
signature:
  status: none
triggers: []
files:
- {path: README.md, size: 7281, sha256: 296ab1b07747265e2d3a88d55796041ff8f73623760948366e6a51934084d9ab}
- {path: SKILL.md, size: 16020, sha256: b4cce74f2ebe868883f62afe68922a82482ee74d27bd987d27060c4fa8a44710}
risk:
  score: 93
  band: low
  rules: 4
  capabilities: [runs-commands, uses-network]
  combinations: []
  findings:
  - {rule: shell-command, file: README.md, line: 26}
  - {rule: shell-grant, file: SKILL.md, line: 4}
  - {rule: web-grant, file: SKILL.md, line: 4}
  mentions: []
  unparsed: []
