# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: flagos-ai/flaggems-pr-submit-flagos
name: flaggems-pr-submit-flagos
summary: Checks, tests and benchmarks a Triton operator, then opens its pull request to FlagGems.
category: contributing
tags: [triton, flaggems, git]
source:
  type: git
  url: https://github.com/flagos-ai/skills
  ref: null
  commit: e470f91f3f6e55efe108b822a7b6bbf818f6a99c
  path: skills/flaggems-pr-submit-flagos
license: Apache-2.0
notices:
- {path: LICENSE, size: 11358, sha256: c95bae1d1ce0235ecccd3560b772ec1efb97f348a79f0fbe0a634f0c2ccefe2c}
checked: '2026-12-31'
digest: sha256:ec06aaa3e7f5e83a70da873e67736fa7fa7928c0eea43b0eace9722ea67291f7
signature:
  status: none
triggers: []
files:
- {path: LICENSE.txt, size: 11358, sha256: c95bae1d1ce0235ecccd3560b772ec1efb97f348a79f0fbe0a634f0c2ccefe2c}
- {path: README.md, size: 5831, sha256: 6ee9d77322ee9c853b180d597e7ff64d511321f85a2ef9ee4c7ff40942d0e119}
- {path: SKILL.md, size: 10251, sha256: 4aeccf448c9c5f7940041178ed767b9a1de0df9de095e54fc7c95de7c77cfdbf}
- {path: references/common-issues.md, size: 8715, sha256: 0667d7a88cbcebcf025af23e736c135ae1f811b7c7cb2dea44050792e5942f9a}
- {path: references/naming.md, size: 2436, sha256: f47c94c0ee924ef8f1aee1f5f9af7c9066105fb790bf2e800941775649e53729}
- {path: references/pr-checklist.md, size: 4203, sha256: 828e3d39e7943da191d1d8464db576254c7973faf1a29ca44b5f5dd94ea32b7f}
- {path: references/pr-template.md, size: 3459, sha256: 7ff3833789c423a78685b21204e110208c851ff71197cc5f91e422e633989798}
- {path: references/workflow.md, size: 5988, sha256: deaa42428ef1832eace7ad443585784d64913338222f2b9ce12afd8e84e7d15c}
- {path: scripts/check_operator.py, size: 61468, sha256: ac6690cf2651fd155006a5d426be71535fc10f1d2716bb9d6236bec4bda7d716, executable: true}
- {path: scripts/check_overload_consistency.py, size: 10295, sha256: 33ad8210af21c718901fcbc28e05f2edd1f52342c6ef89b572745c5469f2932e, executable: true}
- {path: scripts/extract_from_worktree.py, size: 33325, sha256: aea8e52d210dc872762eee2e40ab605a18727df21a596932601d71165c64f509, executable: true}
- {path: scripts/gen_pr_description.py, size: 19113, sha256: 1b0c8a84f7cc49d246061779c50f0f07280b8cc2db8949632c0104ed211fb254, executable: true}
- {path: scripts/operator_registry.py, size: 7777, sha256: 6f1d481e5e44d76e616498465a8333d937a0a6083f20c0907da6715cc7b8c668, executable: true}
- {path: scripts/pr_gate_check.sh, size: 1979, sha256: 79ed725bcc4cd1617c829bd68b5fce8f0943523f989b04ba13d38c6e64c81465, executable: true}
- {path: scripts/submit_operator.py, size: 17576, sha256: 01f9cb2de25ff3c3aab318d24fafad7523b1af2f3c85500b929ca6a1ebc5d4f1, executable: true}
risk:
  score: 77
  band: review
  rules: 4
  capabilities: [runs-commands, uses-network, reads-secrets, sends-data]
  combinations: []
  findings:
  - {rule: bundled-script, file: scripts/check_operator.py, line: 1}
  - {rule: bundled-script, file: scripts/check_overload_consistency.py, line: 1}
  - {rule: bundled-script, file: scripts/extract_from_worktree.py, line: 1}
  - {rule: bundled-script, file: scripts/gen_pr_description.py, line: 1}
  - {rule: bundled-script, file: scripts/operator_registry.py, line: 1}
  - {rule: bundled-script, file: scripts/pr_gate_check.sh, line: 1}
  - {rule: bundled-script, file: scripts/submit_operator.py, line: 1}
  - {rule: network-command, file: README.md, line: 139}
  - {rule: network-command, file: references/pr-template.md, line: 24}
  - {rule: network-command, file: scripts/submit_operator.py, line: 444}
  - {rule: network-command, file: scripts/submit_operator.py, line: 458}
  - {rule: publish, file: scripts/submit_operator.py, line: 444}
  - {rule: secret-variable, file: references/pr-template.md, line: 22}
  - {rule: secret-variable, file: scripts/submit_operator.py, line: 279}
  - {rule: shell-command, file: README.md, line: 78}
  - {rule: shell-command, file: SKILL.md, line: 80}
  - {rule: shell-command, file: references/common-issues.md, line: 35}
  - {rule: shell-command, file: references/pr-checklist.md, line: 86}
  - {rule: shell-command, file: references/pr-template.md, line: 24}
  - {rule: shell-command, file: references/workflow.md, line: 22}
  - {rule: shell-command, file: scripts/check_operator.py, line: 763}
  - {rule: shell-command, file: scripts/gen_pr_description.py, line: 113}
  - {rule: shell-command, file: scripts/pr_gate_check.sh, line: 30}
  - {rule: shell-command, file: scripts/submit_operator.py, line: 54}
  - {rule: spawns-process, file: scripts/check_operator.py, line: 763}
  - {rule: spawns-process, file: scripts/check_operator.py, line: 781}
  - {rule: spawns-process, file: scripts/check_operator.py, line: 1034}
  - {rule: spawns-process, file: scripts/check_operator.py, line: 1156}
  - {rule: spawns-process, file: scripts/gen_pr_description.py, line: 113}
  - {rule: spawns-process, file: scripts/submit_operator.py, line: 54}
  - {rule: spawns-process, file: scripts/submit_operator.py, line: 122}
  - {rule: spawns-process, file: scripts/submit_operator.py, line: 332}
  - {rule: spawns-process, file: scripts/submit_operator.py, line: 340}
  - {rule: spawns-process, file: scripts/submit_operator.py, line: 428}
  mentions:
  - {rule: shell-command, file: references/common-issues.md, line: 159}
  - {rule: shell-command, file: references/workflow.md, line: 173}
  unparsed:
  - {file: references/workflow.md, line: 90}
  - {file: references/workflow.md, line: 127}
