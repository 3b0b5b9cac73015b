# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: mindspore-ai/triton-ascend-case-reduction-amin-large
name: triton-ascend-case-reduction-amin-large
summary: 'A tuning case on Ascend: the minimum of a vector of millions of elements. In Chinese.'
category: tuning
tags: [triton, ascend, reduction]
source:
  type: git
  url: https://github.com/mindspore-ai/akg
  ref: null
  commit: 6ec75bdf773a973e6fdbb29079613c440166d4de
  path: akg_agents/python/akg_agents/op/resources/skills/triton-ascend/cases/triton-ascend-case-reduction-amin-large
license: Apache-2.0
notices:
- {path: akg_agents/LICENSE, size: 11357, sha256: c71d239df91726fc519c6eb72d318ec65820627232b2f796219e87dcf35d0ab4}
checked: '2026-12-31'
digest: sha256:d478093c340dad085932a735d6f99625572be0be5290400ab1ff0b9d20ef6107
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 1867, sha256: a362b601e2ea801e16d5d27d684afca713247da28276afae5b21356dabedc80e}
risk:
  score: 100
  band: low
  rules: 4
  capabilities: []
  combinations: []
  findings: []
  mentions: []
  unparsed: []
