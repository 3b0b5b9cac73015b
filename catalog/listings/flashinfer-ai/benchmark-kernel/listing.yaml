# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: flashinfer-ai/benchmark-kernel
name: benchmark-kernel
summary: Timing FlashInfer's kernels and comparing its back ends, with CUPTI or CUDA events.
category: profiling
tags: [cuda, nvidia, flashinfer, benchmarking]
source:
  type: git
  url: https://github.com/flashinfer-ai/flashinfer
  ref: null
  commit: fb28d7242b3506a2348265962041acc1fb56cca4
  path: .claude/skills/benchmark-kernel
license: LicenseRef-Unknown
notices:
- {path: LICENSE, size: 12390, sha256: f3514f24f2b94d09c409abbf4020cf600e4059098c697110eb91a4a2b235fbb7}
- {path: NOTICE, size: 435, sha256: 90bb9e1dec06f26a34f8f8ce98c53ded10b4fd8e1a9e91e2360e6be354e81db3}
checked: '2026-12-31'
digest: sha256:2cc2ccf91a9c02380c1cbb4143b892edffad27e8a789c8204d1aaa6b82571e59
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 12916, sha256: 597917dae0058191b782a95bf68110b7c4dbfd0153d47891b4aff747dd4fdc26}
risk:
  score: 83
  band: low
  rules: 4
  capabilities: [runs-commands, installs-software, elevates]
  combinations: []
  findings:
  - {rule: package-install, file: SKILL.md, line: 49}
  - {rule: package-install, file: SKILL.md, line: 262}
  - {rule: package-install, file: SKILL.md, line: 325}
  - {rule: package-install, file: SKILL.md, line: 414}
  - {rule: runs-as-root, file: SKILL.md, line: 293}
  - {rule: shell-command, file: SKILL.md, line: 49}
  mentions: []
  unparsed: []
