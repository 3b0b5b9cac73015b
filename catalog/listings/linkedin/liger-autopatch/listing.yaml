# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: linkedin/liger-autopatch
name: liger-autopatch
summary: Wires Liger's kernels into another transformers model, with the patch and its tests.
category: integration
tags: [triton, nvidia, liger, transformers]
source:
  type: git
  url: https://github.com/linkedin/Liger-Kernel
  ref: null
  commit: ead96b618e5c67bddc6a6e9bcb99bfe6b5ab661c
  path: .agents/skills/liger-autopatch
license: BSD-2-Clause
notices:
- {path: LICENSE, size: 1312, sha256: 3a1ccb0c7274b68e1af2ca1d54b10b662085ca56753400182ecf87ae33f2d1a8}
- {path: NOTICE, size: 2066, sha256: 9e3c27a0f64b87d00df12250cf1bc218b1e2fbc5fffc0bd64737ba8e8357218f}
checked: '2026-12-31'
digest: sha256:981d67484a64ff6d442648c226b3bf8085fc36d3b9774e2ebb982ff525f2fe41
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 5177, sha256: adf7a57f886e002ad3d0b2b87f0f707f23889f365f46812be83c506ea40cef2e}
- {path: code-generator.md, size: 8695, sha256: 02a79e0212c4df062c9a425e52e8f7638da81526790cf1a684e6536e7e07daf9}
- {path: decision-matrix.md, size: 4962, sha256: 898b99fcae26ac7098f0b7e40235b978a308b98bdd1deaf563007319e0dc73e8}
- {path: examples/gemma-profile.md, size: 2240, sha256: 5dd404adf271404b16d0b4082937f5a492ef56018e746e6f49b9672145ee5f1c}
- {path: examples/llama-profile.md, size: 1919, sha256: 192357edce854dae9f4f35c8142521565680d8eb8f854a56a1665c1bf9e7f74a}
- {path: model-analyzer.md, size: 2629, sha256: 65926f83c18904dc110a04b54030e22680d88f4af887a968ae18defaa13f65d8}
- {path: templates/lce-forward-dense.md, size: 1792, sha256: 2f89fdda479bdcdbc09c367da6e27d4aa6ffdbadbfd7b8777b2df81b2c6e541c}
- {path: templates/lce-forward-moe.md, size: 1283, sha256: 9370cbfce695e987070b0deeee38c1d852abf5450acf4b9ffcf19fa787d1a32c}
- {path: templates/monkey-patch-fn.md, size: 4074, sha256: 9790964657ca993ee8b2c7a01a130d852a0c428554574e21408537a153e91820}
- {path: templates/test-convergence.md, size: 4576, sha256: 3ae5cd3b06b892d25cf15538d50d03e2c1283f1edec1334eb8838aa2a3cb07e8}
- {path: templates/test-instance-patch.md, size: 2326, sha256: 3a50e7f8b647f39b44f2715a1505b2e4c0952165d58f18585ed160c7ad821e63}
- {path: validator.md, size: 3646, sha256: 39eb4a3d6f4e9f68af3d1620ef6787c9a106fc80849dcbf6b4f7c76e75f95f4e}
risk:
  score: 92
  band: low
  rules: 4
  capabilities: [runs-commands, installs-software]
  combinations: []
  findings:
  - {rule: package-install, file: validator.md, line: 7}
  - {rule: shell-command, file: SKILL.md, line: 80}
  - {rule: shell-command, file: code-generator.md, line: 91}
  - {rule: shell-command, file: validator.md, line: 7}
  mentions: []
  unparsed:
  - {file: code-generator.md, line: 37}
  - {file: templates/lce-forward-moe.md, line: 30}
  - {file: templates/monkey-patch-fn.md, line: 8}
  - {file: templates/monkey-patch-fn.md, line: 25}
  - {file: templates/monkey-patch-fn.md, line: 72}
  - {file: templates/test-convergence.md, line: 35}
  - {file: templates/test-convergence.md, line: 44}
  - {file: templates/test-convergence.md, line: 55}
  - {file: templates/test-convergence.md, line: 86}
  - {file: templates/test-instance-patch.md, line: 8}
  - {file: templates/test-instance-patch.md, line: 19}
  - {file: validator.md, line: 14}
