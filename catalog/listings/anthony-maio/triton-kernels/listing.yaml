# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: anthony-maio/triton-kernels
name: triton-kernels
summary: Core Triton patterns, with nine guides on flash attention, persistent matmul, fused norms and more.
category: writing-kernels
tags: [triton, nvidia, attention, matmul, quantization]
source:
  type: git
  url: https://github.com/anthony-maio/triton-skills
  ref: null
  commit: 14a22c76fa9089c3a8523d05d154e46b4500aa84
  path: skills
license: null
notices: []
checked: '2026-12-31'
digest: sha256:6a8b796f32b408c62e2e494102ef89855f0644866326d51209510a8e0c3ef331
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 4401, sha256: e094bc587d6090e1849a314abd2ef2040d299c672e80c0e2cac0022c9ee8b332}
- {path: triton-dynamic-launcher-tiling.md, size: 6456, sha256: b97d46980a8ac712b6bcfff44075fbb3f5b722b15fa3a5e22f8e19bdbeffc5de}
- {path: triton-flash-attention-v2.md, size: 7001, sha256: f5d10692deacb3ef3adfb53b9ca378349cc6da4b6295d3032a61b8653823acf5}
- {path: triton-fused-epilogue-kernels.md, size: 5600, sha256: 61f0eb0cc1d1d5dc1ed42b4eb1710163d791488af5f6292fad756b8ee0a2f3e2}
- {path: triton-fused-normalizations.md, size: 5968, sha256: 9fa2449b2951e494c3796b25ccad7c11efc02fae91f21f45abfae1dd41b4b10c}
- {path: triton-gpu-kernel-optimization.md, size: 7864, sha256: 7de9118a5ffb700eb826d59885497b9e3a95b9f9560455bca0263de7b0e3a3df}
- {path: triton-memory-efficient-patterns.md, size: 3245, sha256: f42f033ac137d6e12b245d9183f15749eb0ed8dbafe6b4a3249cefa84955369c}
- {path: triton-persistent-warp-matmul.md, size: 7014, sha256: a007cbf194ab49802d65618aa9a14d9337ac74f2764c9f7282ebb0bfadcdc690}
- {path: triton-quantized-block-scaled-gemm.md, size: 3561, sha256: e926d0145ff884ae3c42def00f5b749675ce45588621bed78209ff08735430fd}
- {path: triton-sequential-stateful-blocks.md, size: 6832, sha256: 979c30d9854a6aaa765cb557a48e08bd7d8b90398a4f91d8084ac52b30f1e667}
risk:
  score: 100
  band: low
  rules: 4
  capabilities: []
  combinations: []
  findings: []
  mentions: []
  unparsed:
  - {file: triton-flash-attention-v2.md, line: 128}
  - {file: triton-fused-epilogue-kernels.md, line: 81}
  - {file: triton-gpu-kernel-optimization.md, line: 19}
  - {file: triton-persistent-warp-matmul.md, line: 108}
