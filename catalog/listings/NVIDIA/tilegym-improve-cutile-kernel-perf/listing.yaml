# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: NVIDIA/tilegym-improve-cutile-kernel-perf
name: tilegym-improve-cutile-kernel-perf
summary: A profile, change and measure loop for speeding up cuTile kernels in TileGym.
category: tuning
tags: [cutile, profiling]
source:
  type: git
  url: https://github.com/NVIDIA/skills
  ref: null
  commit: 7149a886d50da8db72cdc1f20ff01cefeadfe6a9
  path: skills/tilegym-improve-cutile-kernel-perf
license: CC-BY-4.0 AND Apache-2.0
notices:
- {path: LICENSE-APACHE, size: 11432, sha256: 4f321b887d0350e672e06c8a8bc85cff17ee2d1f3c360617079041ceee324c81}
- {path: LICENSE-CC-BY-4.0, size: 18731, sha256: 8aca1bec720ca7a68f5e6a13e61eed6ca21c3925db15620bc39878be250af846}
checked: '2026-12-31'
digest: sha256:5913c0f54d0c684e37530e0b64500665d26045feca9e057b83200e130aa3e790
signature:
  status: verified
  signer: NVIDIA Agent Skills Signing 001 (NVIDIA Corporation)
  root: sha256:6f1bb875b77aea3fc878a7a3237497235c53657601375c0ef4bdcde69e843782
  expires: '2028-04-22'
triggers: []
files:
- {path: BENCHMARK.md, size: 3632, sha256: e2bee879cea5656c78558bf31bd0f9eee329c387b01052a26d6e81d79b29caa5}
- {path: SKILL.md, size: 7812, sha256: 50031cc274b9039b70a4d59c62efc3c7b737a5c0c450c3779f68295129052ecb}
- {path: evals/evals.json, size: 5377, sha256: 6a3765cfef1ac175b9cfe0c2db49a0e91e73756a39ddc60b98086f4a102319f3}
- {path: references/cutile-api-reference.md, size: 31179, sha256: 3ec4044d66211377107e3a242ade3582da16dc4f110757dd8db479d32734f55c}
- {path: references/cutile-patterns-reference.md, size: 7788, sha256: e84706e7100ace00aedb7cc62e168ed3195172efd56bb12a18b1bdf4eda9f21a}
- {path: references/ir-dump-guide.md, size: 8042, sha256: 2072767bdbc75a19d22ba2c3e034f6db17bb83d3d34ff8ea553c0ead535df8af}
- {path: references/optimization-playbook.md, size: 15106, sha256: 2d7cc924764c752b452fcacea3ffed2daf1dabeaf8c14e14ebbce0af0fadc3fa}
- {path: references/perf-knobs-catalog.md, size: 6686, sha256: ac187fdeface924a94565d7011502850bcc692da4795849987c93aee9eb1475a}
- {path: references/performance-model.md, size: 19029, sha256: 17d793c940d80a48fff853753364b55dd52f44022a36c38607e9e529c39c40b7}
- {path: skill-card.md, size: 4270, sha256: 0dbcf7e721ee4a743c71237ba1adc781e5fd3f5c4bf82754b6adc73fc8fb5fd2}
- {path: skill.oms.sig, size: 6097, sha256: 917af31e91561302958f369f3fb4e71e5fea19c5ce730e1dea259e2785246137}
risk:
  score: 92
  band: low
  rules: 4
  capabilities: [runs-commands, installs-software]
  combinations: []
  findings:
  - {rule: package-install, file: references/ir-dump-guide.md, line: 44}
  - {rule: shell-command, file: SKILL.md, line: 27}
  - {rule: shell-command, file: references/ir-dump-guide.md, line: 41}
  - {rule: shell-command, file: references/optimization-playbook.md, line: 320}
  - {rule: shell-command, file: references/performance-model.md, line: 162}
  mentions: []
  unparsed:
  - {file: references/cutile-api-reference.md, line: 594}
  - {file: references/cutile-api-reference.md, line: 709}
  - {file: references/perf-knobs-catalog.md, line: 66}
  - {file: references/performance-model.md, line: 57}
  - {file: references/performance-model.md, line: 143}
  - {file: references/performance-model.md, line: 312}
  - {file: references/performance-model.md, line: 327}
  - {file: references/performance-model.md, line: 486}
  - {file: references/performance-model.md, line: 529}
  - {file: references/performance-model.md, line: 539}
  - {file: references/performance-model.md, line: 549}
  - {file: references/performance-model.md, line: 590}
  - {file: references/performance-model.md, line: 602}
  - {file: references/performance-model.md, line: 617}
