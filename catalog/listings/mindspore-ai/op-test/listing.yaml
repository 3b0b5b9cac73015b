# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: mindspore-ai/op-test
name: op-test
summary: Tries a working kernel on other shapes and dtypes, across devices. It needs AKG Agents. In Chinese.
category: testing
tags: [nvidia, ascend]
source:
  type: git
  url: https://github.com/mindspore-ai/akg
  ref: null
  commit: 6ec75bdf773a973e6fdbb29079613c440166d4de
  path: akg_agents/workspace/.opencode/skills/op-test
license: Apache-2.0
notices:
- {path: akg_agents/LICENSE, size: 11357, sha256: c71d239df91726fc519c6eb72d318ec65820627232b2f796219e87dcf35d0ab4}
checked: '2026-12-31'
digest: sha256:e731f31d4e0cb173ea9203e5b7532ea6b41224ddfb93203378fde66e33bd888a
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 15991, sha256: 33e50a16c9782e0597a226096081bf1ba0954c3d2132a4ab3b5a33d75af997dd}
- {path: references/batch-robustness-test-example.py, size: 3811, sha256: ef5cdfe73842fc57d3a250290b11261812d64b401d5ce9c7722b7ad074856418}
- {path: references/robustness_test_runner.py, size: 23469, sha256: 51e9ff0bee88c0b48789ded7033a1813627d525eb63e7bb5653cd89f05a97dba}
risk:
  score: 97
  band: low
  rules: 4
  capabilities: [runs-commands]
  combinations: []
  findings:
  - {rule: shell-command, file: SKILL.md, line: 131}
  - {rule: shell-command, file: references/robustness_test_runner.py, line: 421}
  - {rule: spawns-process, file: references/robustness_test_runner.py, line: 421}
  - {rule: spawns-process, file: references/robustness_test_runner.py, line: 458}
  mentions: []
  unparsed: []
