# yaml-language-server: $schema=../../../listing.schema.json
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
checked: '2026-12-31'
digest: sha256:34ca8eebe5a1ae95d57ec36b4fc8081a93dda16c7351f20dd026fe39b60388f0
signature:
  status: none
triggers:
- TileLang GEMM
- batched matmul in TileLang
- int8 GEMM
- choose TileLang tile sizes
- pipeline stages
- swizzling or the use of shared memory and fragments
files:
- {path: SKILL.md, size: 2894, sha256: 568e4037b56231dc857b5006c8484fdf5947bf8220a2d74aed7fcae480c683c8}
- {path: examples/int8_matmul.py, size: 3348, sha256: 802a071448bf3fd0e5a1552e194db7de120e2ff34a07711edf16dbbeeff8c07c}
- {path: examples/matmul.py, size: 4333, sha256: 5db50f769a35f223813f42e6eb42ac9f3ed153a46124ae7ff462de2d5a9a51ad}
- {path: kernels.yaml, size: 763, sha256: 0f4ceda714311b8c814a3a498a0d1aef33ee3e4a59c3880b4799ec60c8d0aa1d}
- {path: references/measurements.md, size: 1914, sha256: 8d49821fa8518a9a46ef63a70836350c0fd9bbb371c82cce1ca013c3f04f5568}
risk:
  score: 97
  band: low
  rules: 4
  capabilities: [runs-commands]
  combinations: []
  findings:
  - {rule: shell-command, file: SKILL.md, line: 48}
  mentions: []
  unparsed: []
