# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: flagos-ai/flaggems-pr-review-flagos
name: flaggems-pr-review-flagos
summary: Checks a pull request that adds a Triton operator to FlagGems, and can post the review.
category: contributing
tags: [triton, flaggems, review]
source:
  type: git
  url: https://github.com/flagos-ai/skills
  ref: null
  commit: e470f91f3f6e55efe108b822a7b6bbf818f6a99c
  path: skills/flaggems-pr-review-flagos
license: Apache-2.0
notices:
- {path: LICENSE, size: 11358, sha256: c95bae1d1ce0235ecccd3560b772ec1efb97f348a79f0fbe0a634f0c2ccefe2c}
checked: '2026-12-31'
digest: sha256:20eb45444c07f85c98b00824ab284721babb4044c72dff3c44dd71cad0c64fcd
signature:
  status: none
triggers: []
files:
- {path: LICENSE.txt, size: 11358, sha256: c95bae1d1ce0235ecccd3560b772ec1efb97f348a79f0fbe0a634f0c2ccefe2c}
- {path: README.md, size: 1454, sha256: dfef197411d8b725a906e87fdd4c8c84520a4ff02e9753e5427ad6883a0987cf}
- {path: SKILL.md, size: 8490, sha256: 0486241339626ca5f8aa9284111e8722f8c1301fa6dc120265d2c63718d485fb}
- {path: references/benchmark-patterns.md, size: 6510, sha256: c030d86a8377b418f5c68f16ffa6511697fe8587a551df5b38b07ee8e1a0e119}
- {path: references/naming-conventions.md, size: 5405, sha256: 71ab70a4959c50359049bd85c2fb29e7dbfeb2533e4aa5dca11145be5e11a72b}
- {path: references/registration-patterns.md, size: 5531, sha256: 24e263b211c21b3f573145ea60049c5f304e9226d9927bcdbb39dd16f1274888}
- {path: references/review-rules-judgment.md.deprecated, size: 8547, sha256: bdc9103296501085244450201c777a79478177221d6ef9952318ecedd2c0883d}
- {path: references/review-rules-structural.md, size: 22174, sha256: 585e8ca106427b5d497dcf9655bd59d96003be41b00d72cc34f7475a7c0caaad}
- {path: references/test-patterns.md, size: 5743, sha256: bf75428ab9eb2bc51cc283a255ef9c1ef9ddd9e0f5a7afa5196a77379cc663fa}
- {path: scripts/fetch_pr_diff.py, size: 11394, sha256: 9934aeae5414ad2b186ce111be3ddaed7e2c76d4d85f03be58aef583fadd173c, executable: true}
- {path: scripts/post_review.py, size: 8733, sha256: bcb601403d0ee9a67e2aaf8da8a2efe1d2f413ba47b11c00685b5a0a7d1445c2, executable: true}
- {path: scripts/review_operator.py, size: 39437, sha256: efea4a4496c4c7a4a66bfc89ff509f3766e9b349a7f69002ad8e0abf585094e5, executable: true}
risk:
  score: 85
  band: low
  rules: 4
  capabilities: [runs-commands, uses-network, reads-secrets]
  combinations: []
  findings:
  - {rule: bundled-script, file: scripts/fetch_pr_diff.py, line: 1}
  - {rule: bundled-script, file: scripts/post_review.py, line: 1}
  - {rule: bundled-script, file: scripts/review_operator.py, line: 1}
  - {rule: network-command, file: SKILL.md, line: 109}
  - {rule: network-command, file: scripts/fetch_pr_diff.py, line: 102}
  - {rule: network-command, file: scripts/fetch_pr_diff.py, line: 115}
  - {rule: network-command, file: scripts/fetch_pr_diff.py, line: 124}
  - {rule: network-command, file: scripts/fetch_pr_diff.py, line: 162}
  - {rule: network-command, file: scripts/fetch_pr_diff.py, line: 180}
  - {rule: network-command, file: scripts/fetch_pr_diff.py, line: 198}
  - {rule: network-command, file: scripts/fetch_pr_diff.py, line: 201}
  - {rule: network-command, file: scripts/fetch_pr_diff.py, line: 209}
  - {rule: secret-variable, file: scripts/fetch_pr_diff.py, line: 41}
  - {rule: secret-variable, file: scripts/review_operator.py, line: 45}
  - {rule: shell-command, file: README.md, line: 39}
  - {rule: shell-command, file: SKILL.md, line: 60}
  - {rule: shell-command, file: references/naming-conventions.md, line: 68}
  - {rule: shell-command, file: scripts/fetch_pr_diff.py, line: 61}
  - {rule: shell-command, file: scripts/post_review.py, line: 35}
  - {rule: shell-command, file: scripts/review_operator.py, line: 63}
  - {rule: spawns-process, file: scripts/fetch_pr_diff.py, line: 61}
  - {rule: spawns-process, file: scripts/fetch_pr_diff.py, line: 77}
  - {rule: spawns-process, file: scripts/post_review.py, line: 35}
  - {rule: spawns-process, file: scripts/review_operator.py, line: 63}
  - {rule: spawns-process, file: scripts/review_operator.py, line: 1028}
  mentions: []
  unparsed:
  - {file: references/benchmark-patterns.md, line: 44}
  - {file: references/benchmark-patterns.md, line: 50}
  - {file: references/review-rules-structural.md, line: 728}
