# yaml-language-server: $schema=../../../listing.schema.json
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
checked: '2026-12-31'
digest: sha256:1d0aaa1901f4d3a675d90af9c4ebdc36cca6bfbf272d501692571fd2540b900e
signature:
  status: none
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
- {path: SKILL.md, size: 3375, sha256: 58d6c6591d1db930d133c6ab94fae6ae311ed07fde03b698a9e82605987fe79f}
- {path: examples/attention.py, size: 4151, sha256: d07e3422187515d72f5bb61f6d77cd13ad51603622cd2c35630f27af2e4d07d8}
- {path: examples/matmul.py, size: 2534, sha256: 2eb6f69665ee024245cc82cf4296efa1695fce4fe4097ab5a6a3bafb84e6d2e0}
- {path: examples/rms_norm.py, size: 3705, sha256: b96acdff174b3a03f2f68fd7f4a1f6875ed0cd596b55ead57cf149ebaa7802b8}
- {path: examples/softmax.py, size: 2225, sha256: e3034322a1940e6165311b80c875773f0edb57d9c59e1104f524c47407f94d8e}
- {path: kernels.yaml, size: 1064, sha256: 46dd9a0102109bf57d7b681c2f49480113b7438466aed3ed4b9f65d11701e61c}
- {path: references/measurements.md, size: 3076, sha256: 5c0753e4ccf2961e6f6697753a27ff6b100707e1b8645d2c8f48db396da0ca94}
- {path: references/reading-the-ir.md, size: 1295, sha256: 61aa4ffd3fa78b33d39023b8a9e335aa4b7f4cca490b9bf458321eb36891ad12}
risk:
  score: 97
  band: low
  rules: 4
  capabilities: [runs-commands]
  combinations: []
  findings:
  - {rule: shell-command, file: SKILL.md, line: 21}
  - {rule: shell-command, file: references/reading-the-ir.md, line: 8}
  mentions: []
  unparsed: []
