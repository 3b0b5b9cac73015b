# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: a5c-ai/gpu-memory-analysis
name: gpu-memory-analysis
summary: Diagnosing uncoalesced access, bank conflicts and poor cache use.
category: profiling
tags: [cuda, memory]
source:
  type: git
  url: https://github.com/a5c-ai/babysitter
  ref: null
  commit: f37cf56b759538aa5cbd9c93c567b9efc712957c
  path: library/specializations/gpu-programming/skills/gpu-memory-analysis
license: MIT
notices:
- {path: LICENSE.md, size: 1065, sha256: b77792697e7a44678e90496faf096860841f50c688f9d45469e45ca85a2c9e57}
checked: '2026-12-31'
digest: sha256:08048beb5cf83a3440784ec697a5c3ba8146ee04c01dea32f972fe9f20c8bdb2
signature:
  status: none
triggers: []
files:
- {path: README.md, size: 2579, sha256: 513f948837e74fcb24865539d0b81ec3ed3982fe1f5a62adf0ddcdc5ed473cec}
- {path: SKILL.md, size: 10047, sha256: 72b7a1674be73ee54c15e02076870ed192982b0a1aeeeb4593740d50b08c87b3}
risk:
  score: 93
  band: low
  rules: 4
  capabilities: [runs-commands, uses-network]
  combinations: []
  findings:
  - {rule: shell-command, file: README.md, line: 19}
  - {rule: shell-command, file: SKILL.md, line: 195}
  - {rule: shell-grant, file: SKILL.md, line: 4}
  - {rule: web-grant, file: SKILL.md, line: 4}
  mentions: []
  unparsed: []
