# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: a5c-ai/opencl-runtime
name: opencl-runtime
summary: Host and kernel code for OpenCL on any vendor's devices.
category: writing-kernels
tags: [opencl]
source:
  type: git
  url: https://github.com/a5c-ai/babysitter
  ref: null
  commit: f37cf56b759538aa5cbd9c93c567b9efc712957c
  path: library/specializations/gpu-programming/skills/opencl-runtime
license: MIT
notices:
- {path: LICENSE.md, size: 1065, sha256: b77792697e7a44678e90496faf096860841f50c688f9d45469e45ca85a2c9e57}
checked: '2026-12-31'
digest: sha256:fdcbb7def643aa8f3e589ea354e18d1f60dcae1788c50694ef3ba269b227a957
signature:
  status: none
triggers: []
files:
- {path: README.md, size: 2145, sha256: 1dc913b8f151fe99920df91a2aeac6bf81140c3881b725c0fbb9af84a7c0014d}
- {path: SKILL.md, size: 9415, sha256: 9b9687daa6b37a423cddfd7b016979afc5b90c066ec1012edfe438f04caf3281}
risk:
  score: 93
  band: low
  rules: 4
  capabilities: [runs-commands, uses-network]
  combinations: []
  findings:
  - {rule: shell-command, file: README.md, line: 19}
  - {rule: shell-command, file: SKILL.md, line: 66}
  - {rule: shell-grant, file: SKILL.md, line: 4}
  - {rule: web-grant, file: SKILL.md, line: 4}
  mentions: []
  unparsed: []
