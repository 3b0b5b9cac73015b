# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: mindspore-ai/triton-ascend-case-reduction-mean-medium
name: triton-ascend-case-reduction-mean-medium
summary: 'A tuning case on Ascend: a mean over the first axis, on a grid that leaves no tail. In Chinese.'
category: tuning
tags: [triton, ascend, reduction]
source:
  type: git
  url: https://github.com/mindspore-ai/akg
  ref: null
  commit: 6ec75bdf773a973e6fdbb29079613c440166d4de
  path: akg_agents/python/akg_agents/op/resources/skills/triton-ascend/cases/triton-ascend-case-reduction-mean-medium
license: Apache-2.0
notices:
- {path: akg_agents/LICENSE, size: 11357, sha256: c71d239df91726fc519c6eb72d318ec65820627232b2f796219e87dcf35d0ab4}
checked: '2026-12-31'
digest: sha256:268ea5c08c203cb497357458d58aaec86aa3baea32e30819bd536787f2150595
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 1586, sha256: c2a87b6a4bac6fe3318d1b3c9653ddee29e06a60bd4a95fba2ad67e160114081}
risk:
  score: 100
  band: low
  rules: 4
  capabilities: []
  combinations: []
  findings: []
  mentions: []
  unparsed:
  - {file: SKILL.md, line: 20}
