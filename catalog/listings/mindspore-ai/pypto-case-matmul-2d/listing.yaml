# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: mindspore-ai/pypto-case-matmul-2d
name: pypto-case-matmul-2d
summary: A PyPTO matmul that loops over blocks of rows and handles the remainder. In Chinese.
category: writing-kernels
tags: [pypto, ascend, matmul]
source:
  type: git
  url: https://github.com/mindspore-ai/akg
  ref: null
  commit: 6ec75bdf773a973e6fdbb29079613c440166d4de
  path: akg_agents/python/akg_agents/op/resources/skills/pypto/cases/pypto-case-matmul-2d
license: Apache-2.0
notices:
- {path: akg_agents/LICENSE, size: 11357, sha256: c71d239df91726fc519c6eb72d318ec65820627232b2f796219e87dcf35d0ab4}
checked: '2026-12-31'
digest: sha256:5c26407d35b2b09579659381006199570b828048b6cb2d7c2797ab33e21da979
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 4222, sha256: d0595874aaad05895450ae42266e848e84d1e47a655b4465a7286ca7cc7252a4}
risk:
  score: 100
  band: low
  rules: 4
  capabilities: []
  combinations: []
  findings: []
  mentions: []
  unparsed: []
