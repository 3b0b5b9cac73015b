# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: skillcat/kernel-checker
name: kernel-checker
summary: Has an agent check each edit of a kernel, read the failure, repair it and then tune it.
category: testing
tags: [triton, cuda, cutile, tilelang]
source:
  type: folder
  path: skills/kernel-checker
license: MIT
checked: '2026-12-31'
digest: sha256:7671fd2c65b6f40e13db99dc666a7de67293409785e17716632ac35f67ece0f9
signature:
  status: none
triggers:
- check my kernel
- debug a wrong kernel
- make this kernel faster
- KernelBench problem
files:
- {path: SKILL.md, size: 3608, sha256: 8c42386d32cc0aaa10cf752f77488de97d21eaa660c64179f3266624285855af}
- {path: examples/softmax.py, size: 766, sha256: d6937dc5240eed3c9a395265317c40a72649755e6612c8fc5b5d00fa92888387}
- {path: kernels.yaml, size: 113, sha256: 368c6a860584775d120f29f61de855b4a9d4c2e3f2dd618c6f4c68ea05487b6b}
risk:
  score: 97
  band: low
  rules: 4
  capabilities: [runs-commands]
  combinations: []
  findings:
  - {rule: shell-command, file: SKILL.md, line: 22}
  mentions: []
  unparsed: []
