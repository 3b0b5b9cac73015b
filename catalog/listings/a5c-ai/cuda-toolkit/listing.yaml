# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: a5c-ai/cuda-toolkit
name: cuda-toolkit
summary: Building CUDA kernels with nvcc, and reading the PTX and SASS that come out.
category: writing-kernels
tags: [cuda, nvcc]
source:
  type: git
  url: https://github.com/a5c-ai/babysitter
  ref: null
  commit: f37cf56b759538aa5cbd9c93c567b9efc712957c
  path: library/specializations/gpu-programming/skills/cuda-toolkit
license: MIT
notices:
- {path: LICENSE.md, size: 1065, sha256: b77792697e7a44678e90496faf096860841f50c688f9d45469e45ca85a2c9e57}
checked: '2026-12-31'
digest: sha256:70ecb6fbd6b7ea3b3c44c102e512b76cc9faed89e6f056da77beea100174bfa8
signature:
  status: none
triggers: []
files:
- {path: README.md, size: 3151, sha256: 9432b9695f91a57c95d1d0264d2f55f0032f7a540f96f6526c157456db34774f}
- {path: SKILL.md, size: 8133, sha256: 7d094f6abd59e155dac6cedec4a3ce6d515025748c441da1cdaf6c6351040079}
risk:
  score: 93
  band: low
  rules: 4
  capabilities: [runs-commands, uses-network]
  combinations: []
  findings:
  - {rule: shell-command, file: README.md, line: 21}
  - {rule: shell-command, file: SKILL.md, line: 48}
  - {rule: shell-grant, file: SKILL.md, line: 4}
  - {rule: web-grant, file: SKILL.md, line: 4}
  mentions: []
  unparsed: []
