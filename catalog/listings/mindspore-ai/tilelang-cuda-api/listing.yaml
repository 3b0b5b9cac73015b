# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: mindspore-ai/tilelang-cuda-api
name: tilelang-cuda-api
summary: TileLang's calls for compiling, allocating, copying and computing on NVIDIA GPUs. In Chinese.
category: reference
tags: [tilelang, nvidia]
source:
  type: git
  url: https://github.com/mindspore-ai/akg
  ref: null
  commit: 6ec75bdf773a973e6fdbb29079613c440166d4de
  path: akg_agents/python/akg_agents/op/resources/skills/tilelang-cuda/guides/tilelang-cuda-api
license: Apache-2.0
notices:
- {path: akg_agents/LICENSE, size: 11357, sha256: c71d239df91726fc519c6eb72d318ec65820627232b2f796219e87dcf35d0ab4}
checked: '2026-12-31'
digest: sha256:791d955d7cba5de360ca9c660c0f82618db30d3ac7dff120abf1f45ce936c84f
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 9294, sha256: c9d57bf0babeefb60d2d38fd3bc74b399f901ec239d68eaabac7f982737423e1}
risk:
  score: 100
  band: low
  rules: 4
  capabilities: []
  combinations: []
  findings: []
  mentions: []
  unparsed: []
