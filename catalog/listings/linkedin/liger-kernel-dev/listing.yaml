# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: linkedin/liger-kernel-dev
name: liger-kernel-dev
summary: Turns a PyTorch operation into a Triton kernel for Liger, with wrappers, tests and a benchmark.
category: contributing
tags: [triton, nvidia, liger]
source:
  type: git
  url: https://github.com/linkedin/Liger-Kernel
  ref: null
  commit: ead96b618e5c67bddc6a6e9bcb99bfe6b5ab661c
  path: .agents/skills/liger-kernel-dev
license: BSD-2-Clause
notices:
- {path: LICENSE, size: 1312, sha256: 3a1ccb0c7274b68e1af2ca1d54b10b662085ca56753400182ecf87ae33f2d1a8}
- {path: NOTICE, size: 2066, sha256: 9e3c27a0f64b87d00df12250cf1bc218b1e2fbc5fffc0bd64737ba8e8357218f}
checked: '2026-12-31'
digest: sha256:e3ad8ef8e7d488154a0d4763c7bc103da55bc5be92515296628e6296cd807ab7
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 3226, sha256: 48e7fb2bb60710cf12adb16b8eccebe724650608bed6265e8c51b28db2deead0}
- {path: analyzer.md, size: 2648, sha256: 07c87dcbfbcf6b4ffe88a28b93564a59147a09cb4724723df34162382e948289}
- {path: examples/cross-entropy-profile.md, size: 3161, sha256: 5a11b6fe2b8e22543b7f9ea0d9ccf82920e7c46fd46fb444a4c1362a55c96b03}
- {path: examples/rms-norm-profile.md, size: 2773, sha256: ed8d1f5b01475b8266372b85c81048d8b9fe702635c8f3088fb1d8a063e33e5b}
- {path: examples/swiglu-profile.md, size: 2140, sha256: 3b06f5848f8c5f6f8b93c1403251bbfbe72e831aeb1f010950d5c3bb5960fec5}
- {path: generator.md, size: 4178, sha256: 1aa2d6e536fb8bc920b5435f623aebd3fd77644c3dbaf79b8ab5552196cd6408}
- {path: kernel-profile-format.md, size: 2925, sha256: b928549a360b5fc2d1428ce5d371959998e98b658d1802a6205f2e94393d9801}
- {path: templates/benchmark.md, size: 4579, sha256: 6cf4ada03c2234db47f3a5ac08d7ef0197ead219ff1da79994f37299cd09f2ab}
- {path: templates/functional-api.md, size: 893, sha256: c27cfeadc3dd643a6cd666ffcbd57488ed5a93b8e158664ab9fc3e209b0117a0}
- {path: templates/module-wrapper.md, size: 1022, sha256: 637e164bd5e111dbfdbe996388891b6ec1f739aea9531e5f19ff366da9d7d42b}
- {path: templates/ops-kernel.md, size: 5094, sha256: 81281e9f7d7e6df929c353ee6c6b244e7a1fc35b62a232a5d2c0b3efed0d05a5}
- {path: templates/unit-test.md, size: 4471, sha256: 477718d729f89dc6ab65929801ff52dee882bbcecfb35d16edb3f24cf06ccc5f}
- {path: validator.md, size: 3085, sha256: b2e28c95bdd5ae3bb129f05e36e08fd83f0343d6f699bc43912b6f728c2a1ca1}
risk:
  score: 97
  band: low
  rules: 4
  capabilities: [runs-commands]
  combinations: []
  findings:
  - {rule: shell-command, file: validator.md, line: 10}
  mentions: []
  unparsed:
  - {file: templates/benchmark.md, line: 6}
  - {file: templates/functional-api.md, line: 10}
  - {file: templates/functional-api.md, line: 18}
  - {file: templates/functional-api.md, line: 25}
  - {file: templates/module-wrapper.md, line: 6}
  - {file: templates/ops-kernel.md, line: 28}
  - {file: templates/ops-kernel.md, line: 57}
  - {file: templates/ops-kernel.md, line: 79}
  - {file: templates/ops-kernel.md, line: 120}
  - {file: templates/unit-test.md, line: 6}
