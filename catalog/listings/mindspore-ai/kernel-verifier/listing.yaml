# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: mindspore-ai/kernel-verifier
name: kernel-verifier
summary: Lints a generated kernel, then compares it with the framework's result. It needs AKG Agents. In Chinese.
category: testing
tags: [triton, nvidia, ascend]
source:
  type: git
  url: https://github.com/mindspore-ai/akg
  ref: null
  commit: 6ec75bdf773a973e6fdbb29079613c440166d4de
  path: akg_agents/workspace/.opencode/skills/kernel-verifier
license: Apache-2.0
notices:
- {path: akg_agents/LICENSE, size: 11357, sha256: c71d239df91726fc519c6eb72d318ec65820627232b2f796219e87dcf35d0ab4}
checked: '2026-12-31'
digest: sha256:b964a4a0ffb2c8a83aa7a1ead74a3c8974741cfa4edcc466b53872d61f8bcb05
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 4069, sha256: 599c4d99430604fa42c757d43dc02018f0a793474bf106bf0999330c2ce13893}
- {path: scripts/code_check.py, size: 16465, sha256: 800a865f359f4d1131b32d268f0f9d8f838b36f78855e7acee1e70611349fad3}
- {path: scripts/verify.py, size: 11415, sha256: 280e2ce48ca54503f7abf7d17e2359a8456c3c4c02dbcd1c7f2f6f08ebe31aba}
risk:
  score: 97
  band: low
  rules: 4
  capabilities: [runs-commands]
  combinations: []
  findings:
  - {rule: bundled-script, file: scripts/code_check.py, line: 1}
  - {rule: bundled-script, file: scripts/verify.py, line: 1}
  - {rule: shell-command, file: SKILL.md, line: 34}
  - {rule: shell-command, file: scripts/verify.py, line: 286}
  - {rule: spawns-process, file: scripts/verify.py, line: 286}
  mentions: []
  unparsed: []
