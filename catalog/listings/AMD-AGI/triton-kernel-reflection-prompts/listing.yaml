# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: AMD-AGI/triton-kernel-reflection-prompts
name: triton-kernel-reflection-prompts
summary: A prompt that has an agent review its own Triton kernel for AMD after a failed or slow run.
category: debugging
tags: [triton, amd]
source:
  type: git
  url: https://github.com/AMD-AGI/Apex
  ref: null
  commit: 6ee40e7e6f2d03902cce503cddf873f2ab75f05c
  path: tools/skills/triton-kernel-reflection-prompts
license: MIT
notices:
- {path: LICENSE, size: 1085, sha256: 8753e84258b16aadb6fac3d2b24bb085e1fb003051b30333a414f23731c4ae1c}
checked: '2026-12-31'
digest: sha256:b00ffdb2ace29edbf02bf28eeec4689c6669804bbe76c7bcaf3a17afc8e43e38
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 845, sha256: 0a84473997d4c8154db9c9d9cd51e69d49d678ac621f745a28f54f013f09e09d}
- {path: references/prompt_for_reflection.py, size: 3271, sha256: 4b0aa5e934f3776a727598ee9bf189b9787b87c8a42c849c3d626ae6085f74b7}
risk:
  score: 100
  band: low
  rules: 4
  capabilities: []
  combinations: []
  findings: []
  mentions: []
  unparsed: []
