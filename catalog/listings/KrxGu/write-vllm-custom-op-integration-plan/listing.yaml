# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: KrxGu/write-vllm-custom-op-integration-plan
name: write-vllm-custom-op-integration-plan
summary: A plan for adding a kernel to vLLM that survives paging, graph capture and tensor parallelism.
category: integration
tags: [nvidia, vllm, inference]
source:
  type: git
  url: https://github.com/KrxGu/kernel-skills
  ref: null
  commit: 62f42f914f2fc978685287a0dc6a8e395cc052ff
  path: skills/inference/write-vllm-custom-op-integration-plan
license: MIT
notices:
- {path: LICENSE, size: 1083, sha256: 2ed9934ea0bbbb4b0ea2e007005b0494ede2d6378b2130d0e231e999d2c312bb}
checked: '2026-12-31'
digest: sha256:db8a27ed21472543584ae5ed79787a64b1ff849d10e42877f2ea45dda2baf828
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 20149, sha256: af17de8c0e2a11e96b59b132555e622a69e1dee1fbef5bf3213acef61c940f62}
- {path: skill.json, size: 682, sha256: 52eee8385f17234ad694cdfa0f2169be05e2660df5015f628517bc16d2b98279}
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
