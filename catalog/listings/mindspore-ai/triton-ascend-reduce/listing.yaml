# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: mindspore-ai/triton-ascend-reduce
name: triton-ascend-reduce
summary: Reductions and norms over any axis in Triton on Ascend. In Chinese.
category: writing-kernels
tags: [triton, ascend, reduction]
source:
  type: git
  url: https://github.com/mindspore-ai/akg
  ref: null
  commit: 6ec75bdf773a973e6fdbb29079613c440166d4de
  path: akg_agents/python/akg_agents/op/resources/skills/triton-ascend/guides/triton-ascend-reduce
license: Apache-2.0
notices:
- {path: akg_agents/LICENSE, size: 11357, sha256: c71d239df91726fc519c6eb72d318ec65820627232b2f796219e87dcf35d0ab4}
checked: '2026-12-31'
digest: sha256:17236d9240015db76952e696196032d2bcd117d0a797dbce6abe33850abf9b28
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 9696, sha256: 04e7d27ff02339f597fc89e4fbde854b38a73344f9341e761de3a3a9af717e22}
risk:
  score: 100
  band: low
  rules: 4
  capabilities: []
  combinations: []
  findings: []
  mentions: []
  unparsed: []
