# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: mindspore-ai/sketch-design
name: sketch-design
summary: A pseudocode for outlining a kernel's tiles and memory before it is written. In Chinese.
category: writing-kernels
tags: [nvidia, ascend, design]
source:
  type: git
  url: https://github.com/mindspore-ai/akg
  ref: null
  commit: 6ec75bdf773a973e6fdbb29079613c440166d4de
  path: akg_agents/python/akg_agents/op/resources/skills/designer/sketch-design
license: Apache-2.0
notices:
- {path: akg_agents/LICENSE, size: 11357, sha256: c71d239df91726fc519c6eb72d318ec65820627232b2f796219e87dcf35d0ab4}
checked: '2026-12-31'
digest: sha256:812c4470b85479f79ebe8f28abc0b1c3d2529224181c6a18de74ad6fa510bc29
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 9963, sha256: b61721a6a410e7adacee1f459590d4d97ae37c5a4f828e89e67f651838ba880b}
risk:
  score: 100
  band: low
  rules: 4
  capabilities: []
  combinations: []
  findings: []
  mentions: []
  unparsed:
  - {file: SKILL.md, line: 27}
  - {file: SKILL.md, line: 40}
  - {file: SKILL.md, line: 60}
  - {file: SKILL.md, line: 93}
  - {file: SKILL.md, line: 167}
  - {file: SKILL.md, line: 172}
  - {file: SKILL.md, line: 187}
  - {file: SKILL.md, line: 239}
  - {file: SKILL.md, line: 253}
  - {file: SKILL.md, line: 278}
  - {file: SKILL.md, line: 297}
  - {file: SKILL.md, line: 323}
