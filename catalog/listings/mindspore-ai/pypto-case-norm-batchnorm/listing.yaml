# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: mindspore-ai/pypto-case-norm-batchnorm
name: pypto-case-norm-batchnorm
summary: BatchNorm in PyPTO, which reduces over one axis at a time. In Chinese.
category: writing-kernels
tags: [pypto, ascend, batchnorm]
source:
  type: git
  url: https://github.com/mindspore-ai/akg
  ref: null
  commit: 6ec75bdf773a973e6fdbb29079613c440166d4de
  path: akg_agents/python/akg_agents/op/resources/skills/pypto/cases/pypto-case-norm-batchnorm
license: Apache-2.0
notices:
- {path: akg_agents/LICENSE, size: 11357, sha256: c71d239df91726fc519c6eb72d318ec65820627232b2f796219e87dcf35d0ab4}
checked: '2026-12-31'
digest: sha256:a05452d68576be33a2db1c6a0fcb8dcd181f3db4fc9f3b979328444c93dd2626
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 2392, sha256: becf8404ecc2d34c6475e7b485ddf0105038ab8d54d5758046ea862d1a479cb4}
risk:
  score: 100
  band: low
  rules: 4
  capabilities: []
  combinations: []
  findings: []
  mentions: []
  unparsed: []
