# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: mindspore-ai/triton-ascend-api-rules
name: triton-ascend-api-rules
summary: The Triton syntax that Ascend's compiler refuses, and what to write in its place. In Chinese.
category: reference
tags: [triton, ascend]
source:
  type: git
  url: https://github.com/mindspore-ai/akg
  ref: null
  commit: 6ec75bdf773a973e6fdbb29079613c440166d4de
  path: akg_agents/python/akg_agents/op/resources/skills/triton-ascend/fundamentals/triton-ascend-api-rules
license: Apache-2.0
notices:
- {path: akg_agents/LICENSE, size: 11357, sha256: c71d239df91726fc519c6eb72d318ec65820627232b2f796219e87dcf35d0ab4}
checked: '2026-12-31'
digest: sha256:6688d78cd857ff36f84bb5c0624fed9a5f42aa198aa6c38ff9dca354549ac845
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 2119, sha256: b5a02585c0025eb05d591e660b52749fdef768d4cc6dddf2adb261b29a6b97a7}
risk:
  score: 100
  band: low
  rules: 4
  capabilities: []
  combinations: []
  findings: []
  mentions: []
  unparsed: []
