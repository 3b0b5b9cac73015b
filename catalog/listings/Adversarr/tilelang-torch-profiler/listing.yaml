# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: Adversarr/tilelang-torch-profiler
name: tilelang-torch-profiler
summary: A first look at where TileLang and PyTorch code spends time and memory, with torch.profiler.
category: profiling
tags: [tilelang, nvidia, pytorch]
source:
  type: git
  url: https://github.com/Adversarr/kernel-dsl
  ref: null
  commit: 1552cbbe95f9bbbe21c62a95c7de80ba2707bca2
  path: skills/tilelang-torch-profiler
license: null
notices: []
checked: '2026-12-31'
digest: sha256:f6b25321c2b9815a3555a1d0220d84f883b60e96e823acd7da86306e7b858ac3
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 8447, sha256: b364f6330a63dce61be8d58c21b060ed4c66d0612aee3d6c8534f0bf2397440f}
- {path: references/bottleneck-classification.md, size: 5080, sha256: b438e9395e546a697634cc913410b3ef6ac797519b545a87a2bbba7fbfdb2769}
- {path: references/trace-reading-guide.md, size: 3945, sha256: d4faaaff11150f58c27965f132f2225412fee70b997fedc5ffe6d8f65ea9f199}
- {path: scripts/profile_template.py, size: 3544, sha256: bd6f14c53f6d0a10635e09e3c3f9abe0ffc75eb7cbe3cd932622b741ef1089a0}
risk:
  score: 100
  band: low
  rules: 4
  capabilities: []
  combinations: []
  findings: []
  mentions: []
  unparsed: []
