# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: a5c-ai/nsight-profiler
name: nsight-profiler
summary: Collecting and reading Nsight Systems and Nsight Compute reports.
category: profiling
tags: [cuda, nsight]
source:
  type: git
  url: https://github.com/a5c-ai/babysitter
  ref: null
  commit: f37cf56b759538aa5cbd9c93c567b9efc712957c
  path: library/specializations/gpu-programming/skills/nsight-profiler
license: MIT
notices:
- {path: LICENSE.md, size: 1065, sha256: b77792697e7a44678e90496faf096860841f50c688f9d45469e45ca85a2c9e57}
checked: '2026-12-31'
digest: sha256:4aa5daa0eb1c5abe6c54e9077ea2a66cefa9a5e3be66b0012772241beae8784a
signature:
  status: none
triggers: []
files:
- {path: README.md, size: 2752, sha256: 48d473341abcb0348104464b9f349149a0a6b6e882d513b9ab70d1f71a9dd1ca}
- {path: SKILL.md, size: 7501, sha256: 242a506661b05bd4adccffb7d6d483f5448b7faa8374562cfb9616bec36098ef}
risk:
  score: 93
  band: low
  rules: 4
  capabilities: [runs-commands, uses-network]
  combinations: []
  findings:
  - {rule: shell-command, file: README.md, line: 20}
  - {rule: shell-command, file: SKILL.md, line: 48}
  - {rule: shell-grant, file: SKILL.md, line: 4}
  - {rule: web-grant, file: SKILL.md, line: 4}
  mentions: []
  unparsed: []
