# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: AMD-AGI/rocprof-compute
name: rocprof-compute
summary: Collecting counters and a roofline for an AMD kernel with rocprof-compute.
category: profiling
tags: [hip, rocm, amd]
source:
  type: git
  url: https://github.com/AMD-AGI/Apex
  ref: null
  commit: 6ee40e7e6f2d03902cce503cddf873f2ab75f05c
  path: tools/skills/rocprof-compute
license: MIT
notices:
- {path: LICENSE, size: 1085, sha256: 8753e84258b16aadb6fac3d2b24bb085e1fb003051b30333a414f23731c4ae1c}
checked: '2026-12-31'
digest: sha256:1be7239a15abafbf3d86f72e8d9a59b5935a52d6905a4b84c7f1e90d21ec484a
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 2522, sha256: 77d545769ae0299ac08eb1ebb684a3498af51425d4a9e5c63de53002273df6e6}
- {path: references/rocprof_compute_analyze_help.txt, size: 6054, sha256: 7be13238544d5ba14bc47f381a6d104ef625bf861e1762036a8f156f75fbbd69}
- {path: references/rocprof_compute_profile_help.txt, size: 7152, sha256: e73733b51dc39a8143c81c0eb77d70fea8cadac41118325660b4db09c9e0f4c0}
risk:
  score: 92
  band: low
  rules: 4
  capabilities: [runs-commands, installs-software]
  combinations: []
  findings:
  - {rule: package-install, file: SKILL.md, line: 20}
  - {rule: shell-command, file: SKILL.md, line: 19}
  mentions: []
  unparsed: []
