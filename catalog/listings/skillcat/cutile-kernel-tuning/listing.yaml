schema: 1
id: skillcat/cutile-kernel-tuning
name: cutile-kernel-tuning
summary: A measured tuning loop for cuTile, with plain and tuned softmax, RMSNorm, matmul and attention.
category: tuning
tags: [cutile, softmax, matmul, attention]
source:
  type: folder
  path: skills/cutile-kernel-tuning
license: MIT
checked: '2026-12-25'
digest: sha256:d2ff9a59f460aa551392a2e6182da3c8c2c76c4d29a868f6ffa657ab2c10a1d6
triggers:
- make my cuTile kernel faster
- tune a cuTile kernel
- autotune cuTile
- choose tile sizes
- occupancy
- TMA
- latency hints
- persistent scheduling or num_ctas
files:
- {path: SKILL.md, size: 3294, sha256: df1b7b20be696f0ad252b1cadfa62cd7c60605fa095384045b162cd785b144ad}
- {path: examples/attention.py, size: 3993, sha256: de9dbd11aac88f9cdc3c8e05918b6b87831d3ed7afa1b227688dd5bc6ce0a1e7}
- {path: examples/matmul.py, size: 2460, sha256: a7560d168bace9257ce7ead83fd43145f7bb40ba83da64799036f13caf23e35f}
- {path: examples/rms_norm.py, size: 3705, sha256: b96acdff174b3a03f2f68fd7f4a1f6875ed0cd596b55ead57cf149ebaa7802b8}
- {path: examples/softmax.py, size: 2225, sha256: e3034322a1940e6165311b80c875773f0edb57d9c59e1104f524c47407f94d8e}
- {path: kernels.yaml, size: 1064, sha256: 46dd9a0102109bf57d7b681c2f49480113b7438466aed3ed4b9f65d11701e61c}
- {path: references/measurements.md, size: 3076, sha256: 5c0753e4ccf2961e6f6697753a27ff6b100707e1b8645d2c8f48db396da0ca94}
- {path: references/reading-the-ir.md, size: 1295, sha256: 61aa4ffd3fa78b33d39023b8a9e335aa4b7f4cca490b9bf458321eb36891ad12}
risk:
  score: 97
  band: low
  rules: 2
  capabilities: [runs-commands]
  combinations: []
  findings:
  - {rule: shell-command, file: SKILL.md, line: 20}
  - {rule: shell-command, file: references/reading-the-ir.md, line: 8}
  mentions: []
  unparsed: []
