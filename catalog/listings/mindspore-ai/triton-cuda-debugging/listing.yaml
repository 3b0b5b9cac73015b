# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: mindspore-ai/triton-cuda-debugging
name: triton-cuda-debugging
summary: What to check when a Triton kernel fails to build, crashes, is wrong or is slow. In Chinese.
category: debugging
tags: [triton, nvidia]
source:
  type: git
  url: https://github.com/mindspore-ai/akg
  ref: null
  commit: 6ec75bdf773a973e6fdbb29079613c440166d4de
  path: akg_agents/python/akg_agents/op/resources/skills/triton-cuda/guides/triton-cuda-debugging
license: Apache-2.0
notices:
- {path: akg_agents/LICENSE, size: 11357, sha256: c71d239df91726fc519c6eb72d318ec65820627232b2f796219e87dcf35d0ab4}
checked: '2026-12-31'
digest: sha256:b4e2bb6d8ab74f00fbddcda396b1450bd6275752a19c54af88f75e2f12bd0a8a
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 7491, sha256: 570e05200cc70b25e80e02badc87cd6349d90842008206f250364b6505ce640e}
risk:
  score: 97
  band: low
  rules: 4
  capabilities: [runs-commands]
  combinations: []
  findings:
  - {rule: shell-command, file: SKILL.md, line: 225}
  mentions: []
  unparsed: []
