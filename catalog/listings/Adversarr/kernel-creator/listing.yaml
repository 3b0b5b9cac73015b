# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: Adversarr/kernel-creator
name: kernel-creator
summary: How to lay out a kernel's file so that it can be imported, tested and profiled by itself.
category: writing-kernels
tags: [cuda, triton, tilelang, nvidia]
source:
  type: git
  url: https://github.com/Adversarr/kernel-dsl
  ref: null
  commit: 1552cbbe95f9bbbe21c62a95c7de80ba2707bca2
  path: skills/kernel-creator
license: null
notices: []
checked: '2026-12-31'
digest: sha256:fa200e6a618b3342f4217122a9c70cff3cc4b7ce3a92b8603229b6165cbbec44
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 8356, sha256: 8d0e1daab3d2908e95a1a2b8b1b1eef222ac38c600f455255bf21ca66e6b82d5}
risk:
  score: 100
  band: low
  rules: 4
  capabilities: []
  combinations: []
  findings: []
  mentions: []
  unparsed: []
