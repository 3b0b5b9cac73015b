# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: KrxGu/write-tensorrt-plugin-integration-plan
name: write-tensorrt-plugin-integration-plan
summary: A plan for turning a CUDA kernel into a TensorRT plugin, made before any code is written.
category: integration
tags: [cuda, nvidia, tensorrt, inference]
source:
  type: git
  url: https://github.com/KrxGu/kernel-skills
  ref: null
  commit: 62f42f914f2fc978685287a0dc6a8e395cc052ff
  path: skills/inference/write-tensorrt-plugin-integration-plan
license: MIT
notices:
- {path: LICENSE, size: 1083, sha256: 2ed9934ea0bbbb4b0ea2e007005b0494ede2d6378b2130d0e231e999d2c312bb}
checked: '2026-12-31'
digest: sha256:ffa1aac6c568233bdea7330c9e96c46d93cdc4fb5b7fcc65b4f307d67be73e86
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 20016, sha256: 7ed04c7120231426282144eeedbd9be3bd6b4a30781ecfedab7e055dde5d3c36}
- {path: skill.json, size: 680, sha256: daf3455ea6a9a0b61dd35222eb707638389313762fdd658ba3bdf6cac39a7a57}
risk:
  score: 100
  band: low
  rules: 4
  capabilities: []
  combinations: []
  findings: []
  mentions: []
  unparsed: []
omits: [frontmatter]
