# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: mindspore-ai/triton-cuda-error-fix
name: triton-cuda-error-fix
summary: 'One fix: reaching tanh and similar functions through libdevice in Triton. In Chinese.'
category: debugging
tags: [triton, nvidia]
source:
  type: git
  url: https://github.com/mindspore-ai/akg
  ref: null
  commit: 6ec75bdf773a973e6fdbb29079613c440166d4de
  path: akg_agents/python/akg_agents/op/resources/skills/triton-cuda/evolved/triton-cuda-error-fix
license: Apache-2.0
notices:
- {path: akg_agents/LICENSE, size: 11357, sha256: c71d239df91726fc519c6eb72d318ec65820627232b2f796219e87dcf35d0ab4}
checked: '2026-12-31'
digest: sha256:dd49983ef60b5b6f677dd95ffbc36687768d3917fdfa66133039b13bb0f9b324
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 698, sha256: 424e10e279906b000da074fc1471853e10321dc77f9b1c7e1adad5b0ff228dd6}
risk:
  score: 100
  band: low
  rules: 4
  capabilities: []
  combinations: []
  findings: []
  mentions: []
  unparsed: []
