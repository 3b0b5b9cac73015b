# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: ForceInjection/cuda-code-generator
name: cuda-code-generator
summary: Writes or rewrites a .cu file to act on the findings of an Nsight Compute analysis.
category: writing-kernels
tags: [cuda, nvidia]
source:
  type: git
  url: https://github.com/ForceInjection/cuda-code-skill
  ref: null
  commit: b5b6f9fa54c268c1920f85fb4772848c79f13f9c
  path: skills/cuda-code-generator
license: null
notices: []
checked: '2026-12-31'
digest: sha256:fee1caf067a0649a27f7e586656303b51c8b80c78617033d882c2b99cea288eb
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 5539, sha256: e9eb5f8c76b96adc4900632f41a48625f39d399d8e4e9dc29b57bf7ae8ff542c}
- {path: references/cuda-optimization-strategies.md, size: 16771, sha256: a3d4d68ed5e5c2e6a83a53a8f319d0a69f0a96155ec61dc9708cabb6a77363b2}
risk:
  score: 97
  band: low
  rules: 4
  capabilities: [runs-commands]
  combinations: []
  findings:
  - {rule: shell-command, file: references/cuda-optimization-strategies.md, line: 437}
  mentions: []
  unparsed: []
