# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: skillcat/triton-llm-kernels
name: triton-llm-kernels
summary: RoPE, fused norms, cross-entropy, decode attention, float8 and grouped matmuls in Triton.
category: writing-kernels
tags: [triton, llm]
source:
  type: folder
  path: skills/triton-llm-kernels
license: MIT
checked: '2026-12-31'
digest: sha256:e5123f99209171c2cc1ab337e23e86bd500d14874be65ebf798da93b3547c299
signature:
  status: none
triggers:
- Triton RoPE kernel
- fused cross entropy
- flash decoding
- FP8 GEMM in Triton
- grouped GEMM for MoE
files:
- {path: SKILL.md, size: 3727, sha256: 44af862482d7c2a7241bc41238320bc9454d9c064e824e6faa04d10c17bc8b12}
- {path: examples/add_rms_norm.py, size: 1851, sha256: 32e22b5d0f6b7dc3e79ba88dc31b5b84dbfe7697a8f61f8a20a90da9b481ebd6}
- {path: examples/cross_entropy.py, size: 9039, sha256: 2a536b71e65e6945420dec098163ec882e7f46b3963a1e26da9e6a34c9b73ace}
- {path: examples/decode_attention.py, size: 6143, sha256: b1afd4acc8a1be1365a9bbb9d11ba0e7877d0b31628337f41674a39079da99dc}
- {path: examples/float8_matmul.py, size: 2735, sha256: 853bf2c0e7548003ba2787a2b0e81877677baea193f352f3af43324ebcc63c6b}
- {path: examples/grouped_matmul.py, size: 5961, sha256: 9570e430e370ff44525d8f68a3a197a2861834f6cccaec4379b050484c8870f9}
- {path: examples/rope.py, size: 3185, sha256: 16e07d80327db59e7d1bc40b044b54abd8881a354e3f8102572485ad60470fdb}
- {path: kernels.yaml, size: 1524, sha256: 5a29191e25f46cacec5c9aa76c53140625c8604b7f8f731ae88fef503904bfc1}
- {path: references/measurements.md, size: 5424, sha256: 3429a537def6342cdcf5047f147c18d53ff575713c62eb3ef06a099b9d5f8c7b}
risk:
  score: 97
  band: low
  rules: 4
  capabilities: [runs-commands]
  combinations: []
  findings:
  - {rule: shell-command, file: SKILL.md, line: 56}
  mentions: []
  unparsed: []
