# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: mindspore-ai/triton-ascend-case-reduction-amin-atomic
name: triton-ascend-case-reduction-amin-atomic
summary: 'A tuning case on Ascend: a row minimum with atomics, inside or after the loop. In Chinese.'
category: tuning
tags: [triton, ascend, reduction, atomics]
source:
  type: git
  url: https://github.com/mindspore-ai/akg
  ref: null
  commit: 6ec75bdf773a973e6fdbb29079613c440166d4de
  path: akg_agents/python/akg_agents/op/resources/skills/triton-ascend/cases/triton-ascend-case-reduction-amin-atomic
license: Apache-2.0
notices:
- {path: akg_agents/LICENSE, size: 11357, sha256: c71d239df91726fc519c6eb72d318ec65820627232b2f796219e87dcf35d0ab4}
checked: '2026-12-31'
digest: sha256:e6c6c9e10fb564dc6e82892dbf58379cac0e3f1b6bee8b11fdd3b63dc774da22
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 5289, sha256: 52fa706519d2005aebd9455fb19f80f38b2cdeedb13a637c9975a8ab1886ee46}
risk:
  score: 100
  band: low
  rules: 4
  capabilities: []
  combinations: []
  findings: []
  mentions: []
  unparsed:
  - {file: SKILL.md, line: 39}
  - {file: SKILL.md, line: 119}
