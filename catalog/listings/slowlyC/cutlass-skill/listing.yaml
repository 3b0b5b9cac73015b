# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: slowlyC/cutlass-skill
name: cutlass-skill
summary: A map of the CUTLASS and CuTe DSL sources, for finding an example in a local clone.
category: reference
tags: [cutlass, nvidia, cute]
source:
  type: git
  url: https://github.com/slowlyC/agent-gpu-skills
  ref: null
  commit: a386c05696eab35ece117ee3d4a72b095b795b5c
  path: cutlass_skill
license: null
notices: []
checked: '2026-12-31'
digest: sha256:68640cd816db8388ed210e66b84161070b392f595e1031c8387b59a126d7ed21
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 10553, sha256: 211f6efe30f48ab7e8a2c0e8462aa866d82440e6750cc96963bf0aafc59f1eae}
- {path: update-cutlass.sh, size: 2350, sha256: dabb39daef9ec5738bee5b198d224d5e3672cbaf2bd32f207a4e505e1e689125, executable: true}
risk:
  score: 88
  band: low
  rules: 4
  capabilities: [runs-commands, installs-software, uses-network]
  combinations: []
  findings:
  - {rule: bundled-script, file: update-cutlass.sh, line: 1}
  - {rule: network-command, file: update-cutlass.sh, line: 38}
  - {rule: network-command, file: update-cutlass.sh, line: 45}
  - {rule: network-command, file: update-cutlass.sh, line: 48}
  - {rule: package-install, file: SKILL.md, line: 255}
  - {rule: shell-command, file: SKILL.md, line: 18}
  - {rule: shell-command, file: update-cutlass.sh, line: 8}
  mentions: []
  unparsed: []
