# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: tile-ai/tilelang-github-operations
name: tilelang-github-operations
summary: The commit, rebase and pull-request habits of TileLang's Ascend branch.
category: contributing
tags: [tilelang, ascend, git]
source:
  type: git
  url: https://github.com/tile-ai/tilelang-ascend
  ref: npuir
  commit: bd7c60c312b0721885c78d1ce03c62be9225314c
  path: .agents/skills/tilelang-github-operations
license: MIT
notices:
- {path: LICENSE, size: 1127, sha256: bfd7d57808112905dce724b04e7b3bebb823d3e74737d5d83e9194464015017b}
checked: '2026-12-31'
digest: sha256:1740f190dfe899a6b5d665559dd3dd689fa6313d5b3483471c1f3d59086cdb91
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 1124, sha256: 5efca2a372242927eca99092e73733f308033d0df0bb969c079a6a17cc53703f}
- {path: references/issue-template.txt, size: 212, sha256: 3608dbd8c700a6eba76d8f996861f4b40e45f541e9e8189e1185cad940fa78c2}
- {path: references/pr-workflow.txt, size: 550, sha256: d313499a10bc7b1bf466631336eaa65bd7df47a9d94f7587707b7788ca42e035}
risk:
  score: 85
  band: low
  rules: 4
  capabilities: [runs-commands, uses-network, sends-data]
  combinations: []
  findings:
  - {rule: network-command, file: references/pr-workflow.txt, line: 4}
  - {rule: network-command, file: references/pr-workflow.txt, line: 16}
  - {rule: publish, file: references/pr-workflow.txt, line: 16}
  - {rule: shell-command, file: SKILL.md, line: 22}
  - {rule: shell-command, file: references/pr-workflow.txt, line: 4}
  mentions: []
  unparsed: []
