# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: mindspore-ai/triton-ascend-case-reduction-amax-small
name: triton-ascend-case-reduction-amax-small
summary: 'A tuning case on Ascend: the maximum of a tiny tensor, where one core wins. In Chinese.'
category: tuning
tags: [triton, ascend, reduction]
source:
  type: git
  url: https://github.com/mindspore-ai/akg
  ref: null
  commit: 6ec75bdf773a973e6fdbb29079613c440166d4de
  path: akg_agents/python/akg_agents/op/resources/skills/triton-ascend/cases/triton-ascend-case-reduction-amax-small
license: Apache-2.0
notices:
- {path: akg_agents/LICENSE, size: 11357, sha256: c71d239df91726fc519c6eb72d318ec65820627232b2f796219e87dcf35d0ab4}
checked: '2026-12-31'
digest: sha256:f21bd4cc8463c55bd9bfb3bfc1ec0c9b1b51a7abc7137faa192b8ad00866e934
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 892, sha256: e7f857edb0ffea48e7ae2799f5ffc4cc65c9512a1589f44c1c7b40c5685415fc}
risk:
  score: 100
  band: low
  rules: 4
  capabilities: []
  combinations: []
  findings: []
  mentions: []
  unparsed: []
