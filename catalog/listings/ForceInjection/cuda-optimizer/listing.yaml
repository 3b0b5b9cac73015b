# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: ForceInjection/cuda-optimizer
name: cuda-optimizer
summary: Drives its sibling skills in a loop of checking, profiling and rewriting, until the gains stop.
category: tuning
tags: [cuda, nvidia, nsight]
source:
  type: git
  url: https://github.com/ForceInjection/cuda-code-skill
  ref: null
  commit: b5b6f9fa54c268c1920f85fb4772848c79f13f9c
  path: skills/cuda-optimizer
license: null
notices: []
checked: '2026-12-31'
digest: sha256:bd490c9daabd25bae3ad6513e06cf9b6d6708f8e00c88edc4c4ad6342e2475f9
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 10727, sha256: 2652de66222cc4ed15d31d1779138dba3d89a0d488841ca15e0cb967c90b9c38}
risk:
  score: 100
  band: low
  rules: 4
  capabilities: []
  combinations: []
  findings: []
  mentions: []
  unparsed: []
