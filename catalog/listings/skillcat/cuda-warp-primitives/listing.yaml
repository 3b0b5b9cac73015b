schema: 1
id: skillcat/cuda-warp-primitives
name: cuda-warp-primitives
summary: Sums, scans, compaction and softmax from shuffles and votes, with their stalls measured.
category: writing-kernels
tags: [cuda, warp, reduction, scan]
source:
  type: folder
  path: skills/cuda-warp-primitives
license: MIT
checked: '2026-12-25'
digest: sha256:eaa4626c0f95b599c073ecd7a4f646edafbf21cddf0f1141ebf525ffbbee06ee
triggers:
- warp shuffle reduction
- CUDA prefix sum
- stream compaction
- fix shuffle masks
- warp divergence or warp stalls
files:
- {path: SKILL.md, size: 3073, sha256: 1747988b1eeb150a63c4fb584f800d3fd76a21747cdd574c70d7d1c010484fbf}
- {path: examples/check.h, size: 1398, sha256: a1e676f661b4a457dcbc5ad2cd0c2f5c5fecbcc872cdcd945b82ec34aa899cf8}
- {path: examples/compaction.cu, size: 3792, sha256: 34c523e94e3102586105bf55436cc1135e5f401ed6baf18ec760be79421f4fd6}
- {path: examples/lookback.cuh, size: 2182, sha256: 5752d597849990b8cd2e400e583bf6b3e4dfa6f2d683c1e730426806704a00f7}
- {path: examples/prefix_sum.cu, size: 3439, sha256: b7737252fe847705d6b2d63084fbf28a7a980775d5128d7d037a575b96fe71d1}
- {path: examples/softmax.cu, size: 3143, sha256: ac9a46005d9eced5fba6780dccb0d3ff597e44e15d327eb99549bb574cb95d81}
- {path: examples/sum.cu, size: 2209, sha256: 9141dc8a3014fca3d251a1e5584345b3c4b1b9333f0f8a56599138405c2a4618}
- {path: examples/warp.cuh, size: 1001, sha256: 8786384b81d9e6cb27cb72d0ecb7ba64c6a3c2028e7beeed86b80edd9a98cc94}
- {path: kernels.yaml, size: 1390, sha256: 919bc759f19f67878da30ac92b5fe6d32fb953b0481f2523f6bf12a3212b8afa}
- {path: references/stalls.md, size: 2178, sha256: 86bb751685950336aecb86b0fe723dfa0a7bdbc4461884466919fb3327bc87bb}
risk:
  score: 97
  band: low
  rules: 2
  capabilities: [runs-commands]
  combinations: []
  findings:
  - {rule: shell-command, file: SKILL.md, line: 36}
  - {rule: shell-command, file: references/stalls.md, line: 4}
  mentions: []
  unparsed: []
