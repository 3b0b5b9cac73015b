# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: mindspore-ai/triton-cuda-matmul
name: triton-cuda-matmul
summary: A Triton matmul on tensor cores, with autotuning and grouped tile order. In Chinese.
category: writing-kernels
tags: [triton, nvidia, matmul]
source:
  type: git
  url: https://github.com/mindspore-ai/akg
  ref: null
  commit: 6ec75bdf773a973e6fdbb29079613c440166d4de
  path: akg_agents/python/akg_agents/op/resources/skills/triton-cuda/guides/triton-cuda-matmul
license: Apache-2.0
notices:
- {path: akg_agents/LICENSE, size: 11357, sha256: c71d239df91726fc519c6eb72d318ec65820627232b2f796219e87dcf35d0ab4}
checked: '2026-12-31'
digest: sha256:3e0df6a1cc6784ab16014c049593e8d09b7460b38fa361aa0eb08c9252881ab2
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 8405, sha256: b50f6e6ed4f5aa545cd32d92eadfaeefcf662540af4c259dd608f9f7c06ca51b}
risk:
  score: 100
  band: low
  rules: 4
  capabilities: []
  combinations: []
  findings: []
  mentions: []
  unparsed: []
