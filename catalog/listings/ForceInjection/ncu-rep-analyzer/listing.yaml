# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: ForceInjection/ncu-rep-analyzer
name: ncu-rep-analyzer
summary: Turns an Nsight Compute report into a named bottleneck and a list of things to try.
category: profiling
tags: [cuda, nvidia, nsight, ncu]
source:
  type: git
  url: https://github.com/ForceInjection/cuda-code-skill
  ref: null
  commit: b5b6f9fa54c268c1920f85fb4772848c79f13f9c
  path: skills/ncu-rep-analyzer
license: null
notices: []
checked: '2026-12-31'
digest: sha256:8d227e97c32444dca6e85d73e290fef138449a637dda7f491b7f8e02c8834547
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 9057, sha256: f38f59e78c38f85215748981ec946c6591324fad406a7b36717a0a999ced26e7}
risk:
  score: 84
  band: low
  rules: 4
  capabilities: [runs-commands, writes-outside, elevates]
  combinations: []
  findings:
  - {rule: outside-write, file: SKILL.md, line: 92}
  - {rule: runs-as-root, file: SKILL.md, line: 92}
  - {rule: shell-command, file: SKILL.md, line: 3}
  mentions: []
  unparsed: []
