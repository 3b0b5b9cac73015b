# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: mindspore-ai/pypto-case-reduction-sum
name: pypto-case-reduction-sum
summary: 'The smallest PyPTO reduction: a sum over one of three axes. In Chinese.'
category: writing-kernels
tags: [pypto, ascend, reduction, sum]
source:
  type: git
  url: https://github.com/mindspore-ai/akg
  ref: null
  commit: 6ec75bdf773a973e6fdbb29079613c440166d4de
  path: akg_agents/python/akg_agents/op/resources/skills/pypto/cases/pypto-case-reduction-sum
license: Apache-2.0
notices:
- {path: akg_agents/LICENSE, size: 11357, sha256: c71d239df91726fc519c6eb72d318ec65820627232b2f796219e87dcf35d0ab4}
checked: '2026-12-31'
digest: sha256:4f3f7b6c46b62a9f742682f787f96f0e7367f41140c2638c449dd89cb68f6dc3
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 2629, sha256: 24a5d41ffb6f1f70b599dee76a332e5a3bcafe7b44393cb5f8a0966edcb8624e}
risk:
  score: 100
  band: low
  rules: 4
  capabilities: []
  combinations: []
  findings: []
  mentions: []
  unparsed: []
