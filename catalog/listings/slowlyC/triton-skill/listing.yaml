# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: slowlyC/triton-skill
name: triton-skill
summary: A map of Triton's and Gluon's tutorials and sources, for finding an example in a local clone.
category: reference
tags: [triton, nvidia, gluon]
source:
  type: git
  url: https://github.com/slowlyC/agent-gpu-skills
  ref: null
  commit: a386c05696eab35ece117ee3d4a72b095b795b5c
  path: triton_skill
license: null
notices: []
checked: '2026-12-31'
digest: sha256:b76679d843eacbd33d30f438b3b3a143fb52567162b4b9abbea8c33ca9fa2ad4
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 13530, sha256: c64bab3a541f5efa8962f90280afb66dc901ee8db4e2d37ac63160b59ea5c707}
- {path: quick-reference.md, size: 4679, sha256: b65e995ba1d570a3976fd148a0382f4cf68c1d5befcd02a8b8b0cfd07f9c8cc7}
- {path: update-triton.sh, size: 2478, sha256: 32c32a6cb339b8e3aa0f4addeccc6573571f6723e399281612b4030ec507cacf, executable: true}
risk:
  score: 93
  band: low
  rules: 4
  capabilities: [runs-commands, uses-network]
  combinations: []
  findings:
  - {rule: bundled-script, file: update-triton.sh, line: 1}
  - {rule: network-command, file: update-triton.sh, line: 39}
  - {rule: network-command, file: update-triton.sh, line: 46}
  - {rule: network-command, file: update-triton.sh, line: 49}
  - {rule: shell-command, file: SKILL.md, line: 18}
  - {rule: shell-command, file: update-triton.sh, line: 8}
  mentions: []
  unparsed:
  - {file: SKILL.md, line: 256}
