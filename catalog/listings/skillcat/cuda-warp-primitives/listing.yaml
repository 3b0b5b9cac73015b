# yaml-language-server: $schema=../../../listing.schema.json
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
checked: '2026-12-31'
digest: sha256:08e6e0b9583225a4de67c38f17c506d76b66642c9f5d09adfd04bf79fcd19841
signature:
  status: none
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
- {path: examples/lookback.cuh, size: 2205, sha256: 791a532c0e9d0f49003d22d58d309c47977d213e44697225e0a6f4f9837fef93}
- {path: examples/prefix_sum.cu, size: 3528, sha256: c0e75eab28228da03440291e4fdada31bd71d23cd89633c2920d0a4a4998756d}
- {path: examples/softmax.cu, size: 3143, sha256: ac9a46005d9eced5fba6780dccb0d3ff597e44e15d327eb99549bb574cb95d81}
- {path: examples/sum.cu, size: 2209, sha256: 9141dc8a3014fca3d251a1e5584345b3c4b1b9333f0f8a56599138405c2a4618}
- {path: examples/warp.cuh, size: 1251, sha256: eb98609ccb951b8323596b17d02ef965a3a4916d7f6fea2416abaa0c25d7b749}
- {path: kernels.yaml, size: 1390, sha256: 919bc759f19f67878da30ac92b5fe6d32fb953b0481f2523f6bf12a3212b8afa}
- {path: references/stalls.md, size: 2178, sha256: 86bb751685950336aecb86b0fe723dfa0a7bdbc4461884466919fb3327bc87bb}
risk:
  score: 97
  band: low
  rules: 4
  capabilities: [runs-commands]
  combinations: []
  findings:
  - {rule: shell-command, file: SKILL.md, line: 36}
  - {rule: shell-command, file: references/stalls.md, line: 4}
  mentions: []
  unparsed: []
