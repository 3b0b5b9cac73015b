# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: mindspore-ai/pypto-case-matvec
name: pypto-case-matvec
summary: A matrix-vector product in PyPTO that gets round matmul's limit on K. In Chinese.
category: writing-kernels
tags: [pypto, ascend, matmul]
source:
  type: git
  url: https://github.com/mindspore-ai/akg
  ref: null
  commit: 6ec75bdf773a973e6fdbb29079613c440166d4de
  path: akg_agents/python/akg_agents/op/resources/skills/pypto/cases/pypto-case-matvec
license: Apache-2.0
notices:
- {path: akg_agents/LICENSE, size: 11357, sha256: c71d239df91726fc519c6eb72d318ec65820627232b2f796219e87dcf35d0ab4}
checked: '2026-12-31'
digest: sha256:f3b66bf0cad88f7df2d20c56751109d7d5c076027f962917f0bc43efea51a8eb
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 1497, sha256: a6f04d75b6f2509e7c6e9ee233b3c556f8ae82f2611145fb13fac515d923ba8b}
risk:
  score: 100
  band: low
  rules: 4
  capabilities: []
  combinations: []
  findings: []
  mentions: []
  unparsed: []
