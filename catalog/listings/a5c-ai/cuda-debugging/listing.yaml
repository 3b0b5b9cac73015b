# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: a5c-ai/cuda-debugging
name: cuda-debugging
summary: Finding bad accesses and races with compute-sanitizer and cuda-gdb.
category: debugging
tags: [cuda, compute-sanitizer]
source:
  type: git
  url: https://github.com/a5c-ai/babysitter
  ref: null
  commit: f37cf56b759538aa5cbd9c93c567b9efc712957c
  path: library/specializations/gpu-programming/skills/cuda-debugging
license: MIT
notices:
- {path: LICENSE.md, size: 1065, sha256: b77792697e7a44678e90496faf096860841f50c688f9d45469e45ca85a2c9e57}
checked: '2026-12-31'
digest: sha256:64c7ae3e0f4243d04f987ce6e2bf03608483e145c1949fcbff96dbedb7bb0c40
signature:
  status: none
triggers: []
files:
- {path: README.md, size: 6947, sha256: 1e1ac5d32649bacea9022515d8e3c24c4d9898c651d1221a9ffe1eb3a95b18ab}
- {path: SKILL.md, size: 11051, sha256: d673db6a9f7708d1b3cf93a2c131beac662002e4fba09d5367c20203b73f21ad}
risk:
  score: 93
  band: low
  rules: 4
  capabilities: [runs-commands, uses-network]
  combinations: []
  findings:
  - {rule: shell-command, file: README.md, line: 23}
  - {rule: shell-command, file: SKILL.md, line: 49}
  - {rule: shell-grant, file: SKILL.md, line: 4}
  - {rule: web-grant, file: SKILL.md, line: 4}
  mentions: []
  unparsed:
  - {file: SKILL.md, line: 135}
