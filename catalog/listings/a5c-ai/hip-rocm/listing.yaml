# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: a5c-ai/hip-rocm
name: hip-rocm
summary: Moving CUDA code to HIP so that it runs on AMD GPUs.
category: porting
tags: [hip, rocm]
source:
  type: git
  url: https://github.com/a5c-ai/babysitter
  ref: null
  commit: f37cf56b759538aa5cbd9c93c567b9efc712957c
  path: library/specializations/gpu-programming/skills/hip-rocm
license: MIT
notices:
- {path: LICENSE.md, size: 1065, sha256: b77792697e7a44678e90496faf096860841f50c688f9d45469e45ca85a2c9e57}
checked: '2026-12-31'
digest: sha256:82012d169c3cfb763a0eaac05861c1e57895848550c5532d2b9103adf4529cb7
signature:
  status: none
triggers: []
files:
- {path: README.md, size: 2171, sha256: 75c8b0cde9edd8011ab5551dea3bb45a516b8eb1e4ccfdf93df75ef729a1b828}
- {path: SKILL.md, size: 8217, sha256: e0e38f0176626908db370f8c9799d4bf3be560fa0c487c501db21122207a2b39}
risk:
  score: 93
  band: low
  rules: 4
  capabilities: [runs-commands, uses-network]
  combinations: []
  findings:
  - {rule: shell-command, file: README.md, line: 19}
  - {rule: shell-command, file: SKILL.md, line: 48}
  - {rule: shell-grant, file: SKILL.md, line: 4}
  - {rule: web-grant, file: SKILL.md, line: 4}
  mentions: []
  unparsed: []
