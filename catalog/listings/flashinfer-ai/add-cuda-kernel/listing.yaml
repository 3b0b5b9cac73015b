# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: flashinfer-ai/add-cuda-kernel
name: add-cuda-kernel
summary: Taking a new CUDA operator into FlashInfer, through its launcher, binding, JIT module and tests.
category: contributing
tags: [cuda, nvidia, flashinfer]
source:
  type: git
  url: https://github.com/flashinfer-ai/flashinfer
  ref: null
  commit: fb28d7242b3506a2348265962041acc1fb56cca4
  path: .claude/skills/add-cuda-kernel
license: LicenseRef-Unknown
notices:
- {path: LICENSE, size: 12390, sha256: f3514f24f2b94d09c409abbf4020cf600e4059098c697110eb91a4a2b235fbb7}
- {path: NOTICE, size: 435, sha256: 90bb9e1dec06f26a34f8f8ce98c53ded10b4fd8e1a9e91e2360e6be354e81db3}
checked: '2026-12-31'
digest: sha256:c56e1991c43adf9703f9190f10334c0c9abe7f2512f7e3f9694d240bf65849f4
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 30712, sha256: b8381f9f36a6aa5e6da0e047f55d7407573cd26ef2c12cbf5faadcb3c8b210b1}
risk:
  score: 97
  band: low
  rules: 4
  capabilities: [runs-commands]
  combinations: []
  findings:
  - {rule: shell-command, file: SKILL.md, line: 766}
  mentions: []
  unparsed:
  - {file: SKILL.md, line: 326}
  - {file: SKILL.md, line: 705}
  - {file: SKILL.md, line: 720}
