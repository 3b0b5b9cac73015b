# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: a5c-ai/unified-memory
name: unified-memory
summary: When managed memory migrates, and how prefetching and hints steer it.
category: tuning
tags: [cuda, memory]
source:
  type: git
  url: https://github.com/a5c-ai/babysitter
  ref: null
  commit: f37cf56b759538aa5cbd9c93c567b9efc712957c
  path: library/specializations/gpu-programming/skills/unified-memory
license: MIT
notices:
- {path: LICENSE.md, size: 1065, sha256: b77792697e7a44678e90496faf096860841f50c688f9d45469e45ca85a2c9e57}
checked: '2026-12-31'
digest: sha256:513ef0d1a0f93921c9c9b25d15284fef2f30ba10bf8b362f0ceb7b25928584ba
signature:
  status: none
triggers: []
files:
- {path: README.md, size: 7091, sha256: 26be1ec1dc27c1566cc93a0cebe29731e34678117dedd20acb34c4421920960d}
- {path: SKILL.md, size: 15301, sha256: f49bf787276dba98e53e46c0a8b1a3677e69b433e5f39df981d9354cd4224e9f}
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
