# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: huggingface/triton-kernels
name: triton-kernels
summary: Triton that runs unchanged on NVIDIA and AMD GPUs, with reference kernels, tests and benchmarks.
category: writing-kernels
tags: [triton, nvidia, amd, softmax, matmul]
source:
  type: git
  url: https://github.com/huggingface/kernels
  ref: null
  commit: 8ac69fc542a4306eade0759ef7c45b4f2ae57df0
  path: kernel-builder/skills/triton-kernels
license: Apache-2.0
notices:
- {path: LICENSE, size: 11357, sha256: c71d239df91726fc519c6eb72d318ec65820627232b2f796219e87dcf35d0ab4}
checked: '2026-12-31'
digest: sha256:f6141e4ae924c0f78057343d290cc8904a2ef51537c31cc989002ed6871b1ead
signature:
  status: none
triggers: []
files:
- {path: CHANGELOG.md, size: 474, sha256: 2db9396a526f3e2a4355b78bb7843655dfc7e52303a13e30377ad8751bbb7dd1}
- {path: SKILL.md, size: 18034, sha256: c4225b81fbdf6b809ff81fc7e0176d28696df7e56a1553a3f411f0befa07fbbe}
- {path: examples/fused_softmax.py, size: 3448, sha256: 0ce1f02569565b14994678cd474f520d053857860daf6b6cae3f1b900b6e1d7f}
- {path: examples/skill_test_layernorm.py, size: 6609, sha256: 3724afc80044dbb93e0135618095c0f8d23f5d04dc8a0639a713f2a2f1b881e1}
- {path: manifest.txt, size: 202, sha256: 1547f5fa27efb1f46d594730c371c0b3df98d4839f1c9af962f9a855f5ade63d}
- {path: references/autotune-guide.md, size: 4079, sha256: 90de0a75eccaeffacb60344dfe824188498e8b1ca96a6e262177800dda8ee10b}
- {path: references/benchmarking-guide.md, size: 4741, sha256: fe55b6b080cbaa024a0c5e5c26af2e7a7d1ade20f1302f885456eaea08ea5ac6}
- {path: references/kernel-patterns.md, size: 5438, sha256: f71a2cca2c041cf486c215583e2f5920d4d864424cb23350ceacea672b532826}
- {path: scripts/benchmark_template.py, size: 3588, sha256: 21f9e3c611279fbbdeb7c31ca68d8cb2517b9057c1606a22c789c62d8dc2a9c9}
- {path: scripts/correctness_template.py, size: 3667, sha256: a3923f7d6646e17f5bff064c9d2b9239b4097d81739fbc3f4261d14ea6ad93a9}
risk:
  score: 71
  band: review
  rules: 4
  capabilities: [runs-commands, uses-network, runs-remote-code]
  combinations: []
  findings:
  - {rule: network-call, file: SKILL.md, line: 439}
  - {rule: network-call, file: SKILL.md, line: 485}
  - {rule: remote-model-code, file: SKILL.md, line: 439}
  - {rule: shell-command, file: SKILL.md, line: 463}
  - {rule: shell-command, file: references/autotune-guide.md, line: 135}
  mentions: []
  unparsed:
  - {file: SKILL.md, line: 140}
  - {file: references/autotune-guide.md, line: 27}
  - {file: references/autotune-guide.md, line: 43}
omits: [frontmatter]
