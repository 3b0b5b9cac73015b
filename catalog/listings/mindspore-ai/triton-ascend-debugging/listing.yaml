# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: mindspore-ai/triton-ascend-debugging
name: triton-ascend-debugging
summary: What to check when a Triton kernel on Ascend fails to build, crashes or is wrong. In Chinese.
category: debugging
tags: [triton, ascend]
source:
  type: git
  url: https://github.com/mindspore-ai/akg
  ref: null
  commit: 6ec75bdf773a973e6fdbb29079613c440166d4de
  path: akg_agents/python/akg_agents/op/resources/skills/triton-ascend/fundamentals/triton-ascend-debugging
license: Apache-2.0
notices:
- {path: akg_agents/LICENSE, size: 11357, sha256: c71d239df91726fc519c6eb72d318ec65820627232b2f796219e87dcf35d0ab4}
checked: '2026-12-31'
digest: sha256:161e9f747d9893949c9317154386e6a82f94d4366ff40741a8e0f6080b631eb2
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 5342, sha256: 4b00bc1d64869aede16027527bb73e282912249ab736902ca3f9cbe40d3dae1c}
risk:
  score: 100
  band: low
  rules: 4
  capabilities: []
  combinations: []
  findings: []
  mentions: []
  unparsed: []
