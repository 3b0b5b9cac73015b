# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: linkedin/liger-kernel-perf
name: liger-kernel-perf
summary: Profiles one of Liger's kernels, times several rewrites and keeps the best correct one.
category: tuning
tags: [triton, nvidia, liger, profiling]
source:
  type: git
  url: https://github.com/linkedin/Liger-Kernel
  ref: null
  commit: ead96b618e5c67bddc6a6e9bcb99bfe6b5ab661c
  path: .agents/skills/liger-kernel-perf
license: BSD-2-Clause
notices:
- {path: LICENSE, size: 1312, sha256: 3a1ccb0c7274b68e1af2ca1d54b10b662085ca56753400182ecf87ae33f2d1a8}
- {path: NOTICE, size: 2066, sha256: 9e3c27a0f64b87d00df12250cf1bc218b1e2fbc5fffc0bd64737ba8e8357218f}
checked: '2026-12-31'
digest: sha256:94d4ab232d50f8953033756d6f408a8dda234a5de798914fa8659730769ecda9
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 6155, sha256: 43c90d95feefbc622eeff7b586b8e9db3bad8b6de5cfe8644a89fff56cf77904}
- {path: finalizer.md, size: 16757, sha256: fc0369ea9bfedde74dbed64257f9634e4bcacdb18287679dfdfa486b3b116fad}
- {path: optimization-strategies.md, size: 35446, sha256: 458ed203c4c759290c98473199746a378036bf78f75fe5df3ee768ac810d6c8f}
- {path: optimizer.md, size: 19076, sha256: e78ae821eb84cc17170fa93f8917d2a76f050aa247de5b9ee91c90631b332baf}
- {path: profiler.md, size: 5455, sha256: 10fca9e4dabd4f48e6aa3ceb4eb3191f292c596e19707cf8e6f67d487f3ac54b}
- {path: templates/optimization-profile.md, size: 4231, sha256: 9c51b710ffecd894a05942638548d75c8d7ad8b542a728541da094df638e26b6}
- {path: templates/variant-notes.md, size: 2133, sha256: 6b677558ae816e03c01eefb26b8de24fe47d7cfd38a40e8cb36f9f080fdab94b}
risk:
  score: 80
  band: low
  rules: 4
  capabilities: [runs-commands, installs-software, uses-network, sends-data]
  combinations: []
  findings:
  - {rule: network-command, file: finalizer.md, line: 288}
  - {rule: network-command, file: finalizer.md, line: 291}
  - {rule: network-command, file: finalizer.md, line: 302}
  - {rule: package-install, file: SKILL.md, line: 37}
  - {rule: publish, file: finalizer.md, line: 288}
  - {rule: shell-command, file: SKILL.md, line: 37}
  - {rule: shell-command, file: finalizer.md, line: 52}
  - {rule: shell-command, file: optimizer.md, line: 185}
  - {rule: shell-command, file: profiler.md, line: 24}
  mentions: []
  unparsed:
  - {file: optimization-strategies.md, line: 247}
  - {file: optimization-strategies.md, line: 466}
  - {file: optimization-strategies.md, line: 638}
  - {file: optimization-strategies.md, line: 732}
