# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: mindspore-ai/triton-ascend-case-reduction-amax-large
name: triton-ascend-case-reduction-amax-large
summary: 'A tuning case on Ascend: the maximum of a few very long rows, each spread over cores. In Chinese.'
category: tuning
tags: [triton, ascend, reduction]
source:
  type: git
  url: https://github.com/mindspore-ai/akg
  ref: null
  commit: 6ec75bdf773a973e6fdbb29079613c440166d4de
  path: akg_agents/python/akg_agents/op/resources/skills/triton-ascend/cases/triton-ascend-case-reduction-amax-large
license: Apache-2.0
notices:
- {path: akg_agents/LICENSE, size: 11357, sha256: c71d239df91726fc519c6eb72d318ec65820627232b2f796219e87dcf35d0ab4}
checked: '2026-12-31'
digest: sha256:16e77607dfa723c16b95045008684dc903aa270be0d1cb744ebf9910b3672865
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 2105, sha256: 139ee9621f06ec2d74b4a152855b1ea277427830e8d224b836a43b96d7bcc920}
risk:
  score: 100
  band: low
  rules: 4
  capabilities: []
  combinations: []
  findings: []
  mentions: []
  unparsed:
  - {file: SKILL.md, line: 53}
