# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: a5c-ai/gpu-benchmarking
name: gpu-benchmarking
summary: Timing kernels with events, and watching the figures for regressions.
category: profiling
tags: [cuda, benchmarking]
source:
  type: git
  url: https://github.com/a5c-ai/babysitter
  ref: null
  commit: f37cf56b759538aa5cbd9c93c567b9efc712957c
  path: library/specializations/gpu-programming/skills/gpu-benchmarking
license: MIT
notices:
- {path: LICENSE.md, size: 1065, sha256: b77792697e7a44678e90496faf096860841f50c688f9d45469e45ca85a2c9e57}
checked: '2026-12-31'
digest: sha256:82834d1f0c78cbaeec247f63e652904c6887d18d3fd0a0a3651d36c5b6833aff
signature:
  status: none
triggers: []
files:
- {path: README.md, size: 7622, sha256: 0b7bc0862fc3169b30c3bcebe4f92c28adc53c493668d2068452f10c20056f9f}
- {path: SKILL.md, size: 16186, sha256: f893990e02129158a52f2879369d69212c9570be65257ca10f83848137a464c5}
risk:
  score: 84
  band: low
  rules: 4
  capabilities: [runs-commands, uses-network, elevates]
  combinations: []
  findings:
  - {rule: runs-as-root, file: README.md, line: 278}
  - {rule: runs-as-root, file: README.md, line: 279}
  - {rule: runs-as-root, file: README.md, line: 280}
  - {rule: runs-as-root, file: README.md, line: 283}
  - {rule: runs-as-root, file: README.md, line: 289}
  - {rule: runs-as-root, file: README.md, line: 290}
  - {rule: runs-as-root, file: SKILL.md, line: 506}
  - {rule: runs-as-root, file: SKILL.md, line: 507}
  - {rule: runs-as-root, file: SKILL.md, line: 508}
  - {rule: runs-as-root, file: SKILL.md, line: 514}
  - {rule: runs-as-root, file: SKILL.md, line: 515}
  - {rule: shell-command, file: README.md, line: 26}
  - {rule: shell-command, file: SKILL.md, line: 337}
  - {rule: shell-grant, file: SKILL.md, line: 4}
  - {rule: web-grant, file: SKILL.md, line: 4}
  mentions: []
  unparsed: []
