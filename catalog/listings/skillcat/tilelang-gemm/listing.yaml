schema: 1
id: skillcat/tilelang-gemm
name: tilelang-gemm
summary: Single, batched and int8 matmul in TileLang, tuned step by step against cuBLAS.
category: writing-kernels
tags: [tilelang, matmul, int8]
source:
  type: folder
  path: skills/tilelang-gemm
license: MIT
checked: '2026-12-25'
digest: sha256:c04a576834d67be8637dd129912217e55bcb97c90e9295dec9a955bbf4f8f719
triggers:
- TileLang GEMM
- batched matmul in TileLang
- int8 GEMM
- choose TileLang tile sizes
- pipeline stages
- swizzling or the use of shared memory and fragments
files:
- {path: SKILL.md, size: 2744, sha256: f686e3d65b4ab38c0fe013559efa6c1541d2e4033247484d26ef86fa2fab46c2}
- {path: examples/int8_matmul.py, size: 3348, sha256: 802a071448bf3fd0e5a1552e194db7de120e2ff34a07711edf16dbbeeff8c07c}
- {path: examples/matmul.py, size: 4258, sha256: 9496222cab9a65a537bfc2452cf8c9991f36204c2b7360cffd15dbd6d33bab32}
- {path: kernels.yaml, size: 763, sha256: 0f4ceda714311b8c814a3a498a0d1aef33ee3e4a59c3880b4799ec60c8d0aa1d}
- {path: references/measurements.md, size: 1578, sha256: 42de62d21cfb1cd92340c573d89b721d5b1199c6d81c4cee8f2656bdd0d96fc4}
risk:
  score: 97
  band: low
  rules: 2
  capabilities: [runs-commands]
  combinations: []
  findings:
  - {rule: shell-command, file: SKILL.md, line: 47}
  mentions: []
  unparsed: []
