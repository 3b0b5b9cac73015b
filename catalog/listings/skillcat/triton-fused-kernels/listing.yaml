# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: skillcat/triton-fused-kernels
name: triton-fused-kernels
summary: Fusing, masking and autotuning in Triton, on LayerNorm and SwiGLU.
category: writing-kernels
tags: [triton, fusion]
source:
  type: folder
  path: skills/triton-fused-kernels
license: MIT
checked: '2026-12-31'
digest: sha256:5b1cf36c519598e6f83af92a3d219ce89b6c8f970264abfc12acbf25a5c843b7
signature:
  status: none
triggers:
- fuse kernels in Triton
- Triton LayerNorm
- fused SwiGLU
- fix Triton masking or set up triton.autotune
files:
- {path: SKILL.md, size: 2985, sha256: fa8d55a8ef890fffad015f67dddffd825502a1bcb4e5e364105ff3a67d31dc20}
- {path: examples/layer_norm.py, size: 3227, sha256: f55bfaeaa4c229483798434ef6175f0277a4d032b7a9571340ed4b5d9b357256}
- {path: examples/swiglu.py, size: 1857, sha256: 46dae14b6c6bd39083262e7b5ef132a92a1b3035d573d8a2790d2499de691ef1}
- {path: kernels.yaml, size: 468, sha256: 617a1a464f91c778dd2d60075f601e31dd6c9d6e4fb9721503939060f93f7731}
- {path: references/measurements.md, size: 1369, sha256: e2224ae5a908c0e6a5b270e59d97989c9a4de75d2800f999fd34195d62f6bf59}
risk:
  score: 97
  band: low
  rules: 4
  capabilities: [runs-commands]
  combinations: []
  findings:
  - {rule: shell-command, file: SKILL.md, line: 33}
  mentions: []
  unparsed: []
