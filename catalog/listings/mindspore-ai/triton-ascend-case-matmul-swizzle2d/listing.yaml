# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: mindspore-ai/triton-ascend-case-matmul-swizzle2d
name: triton-ascend-case-matmul-swizzle2d
summary: 'A tuning case on Ascend: a large matmul that visits its tiles in a cache-friendly order. In Chinese.'
category: tuning
tags: [triton, ascend, matmul]
source:
  type: git
  url: https://github.com/mindspore-ai/akg
  ref: null
  commit: 6ec75bdf773a973e6fdbb29079613c440166d4de
  path: akg_agents/python/akg_agents/op/resources/skills/triton-ascend/cases/triton-ascend-case-matmul-swizzle2d
license: Apache-2.0
notices:
- {path: akg_agents/LICENSE, size: 11357, sha256: c71d239df91726fc519c6eb72d318ec65820627232b2f796219e87dcf35d0ab4}
checked: '2026-12-31'
digest: sha256:8b336751cfb4578e0f2b273e29e87e98afe8e030396ca0fe9cece3679212a9a2
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 3174, sha256: 9278a8853a739be09e9ac848e42702a207f8eee8c7ff6e557a9cf62200df8c6a}
risk:
  score: 100
  band: low
  rules: 4
  capabilities: []
  combinations: []
  findings: []
  mentions: []
  unparsed:
  - {file: SKILL.md, line: 28}
  - {file: SKILL.md, line: 48}
