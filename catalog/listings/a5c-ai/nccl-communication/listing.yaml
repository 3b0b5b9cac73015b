# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: a5c-ai/nccl-communication
name: nccl-communication
summary: Setting up all-reduce and other collectives across several GPUs with NCCL.
category: libraries
tags: [cuda, nccl, multi-gpu]
source:
  type: git
  url: https://github.com/a5c-ai/babysitter
  ref: null
  commit: f37cf56b759538aa5cbd9c93c567b9efc712957c
  path: library/specializations/gpu-programming/skills/nccl-communication
license: MIT
notices:
- {path: LICENSE.md, size: 1065, sha256: b77792697e7a44678e90496faf096860841f50c688f9d45469e45ca85a2c9e57}
checked: '2026-12-31'
digest: sha256:2156011c5ab080d0060df5feba47b809acecb038eb608b53805f3a75966088b8
signature:
  status: none
triggers: []
files:
- {path: README.md, size: 2227, sha256: 45c483f3e83c74af13c035537282143e006e4795457d47affdea511ad65fdab3}
- {path: SKILL.md, size: 7657, sha256: ca7c7c3d92942b7dc7fac45e472cc70ecd569ce17a1a9b24e23b3f0174456f4d}
risk:
  score: 93
  band: low
  rules: 4
  capabilities: [runs-commands, uses-network]
  combinations: []
  findings:
  - {rule: shell-command, file: README.md, line: 20}
  - {rule: shell-command, file: SKILL.md, line: 175}
  - {rule: shell-grant, file: SKILL.md, line: 4}
  - {rule: web-grant, file: SKILL.md, line: 4}
  mentions: []
  unparsed: []
