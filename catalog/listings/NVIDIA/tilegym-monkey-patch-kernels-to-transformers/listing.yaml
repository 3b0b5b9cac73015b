# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: NVIDIA/tilegym-monkey-patch-kernels-to-transformers
name: tilegym-monkey-patch-kernels-to-transformers
summary: Swaps TileGym's kernels into Hugging Face models without editing the library.
category: integration
tags: [cutile, transformers]
source:
  type: git
  url: https://github.com/NVIDIA/skills
  ref: null
  commit: 7149a886d50da8db72cdc1f20ff01cefeadfe6a9
  path: skills/tilegym-monkey-patch-kernels-to-transformers
license: CC-BY-4.0 AND Apache-2.0
notices:
- {path: LICENSE-APACHE, size: 11432, sha256: 4f321b887d0350e672e06c8a8bc85cff17ee2d1f3c360617079041ceee324c81}
- {path: LICENSE-CC-BY-4.0, size: 18731, sha256: 8aca1bec720ca7a68f5e6a13e61eed6ca21c3925db15620bc39878be250af846}
checked: '2026-12-31'
digest: sha256:db43fe3deb803942113250a05ed494ef86a6470f25cc4b3d92a5607d0811793c
signature:
  status: verified
  signer: NVIDIA Agent Skills Signing 001 (NVIDIA Corporation)
  root: sha256:6f1bb875b77aea3fc878a7a3237497235c53657601375c0ef4bdcde69e843782
  expires: '2028-04-22'
triggers: []
files:
- {path: BENCHMARK.md, size: 3654, sha256: 35e1ba9fba9af272b3d9b101e920767437c7bf6a0687e8f624f19b193d913e4a}
- {path: SKILL.md, size: 2966, sha256: de7a00ee69c859ccbda4ba8ac91a26655491e9e3039b1ae0cadc7966a8aa7a93}
- {path: evals/evals.json, size: 5080, sha256: b311058e7de5b18aa228b5f4e850a31603a34e7acf94c94140bb00a7af559da4}
- {path: references/auto-kernelize.md, size: 7848, sha256: 7597b0422c247baa4fb180fb92565cd9b7d397ceba001f067cb35a8488be74d7}
- {path: references/environment-setup.md, size: 1658, sha256: b39ec8e53e2d85411d3fe16eb738130ee8afac47dd88e90a7654cca08ca8ca47}
- {path: references/kernel-integration.md, size: 14770, sha256: 24f84a44041e33ea1b0adea0cae05a16c5f78f56486c44f1ed7db9b959ae9879}
- {path: references/kernel-inventory-schema.md, size: 3841, sha256: 9c5a7612dd2a5237ee66a0d3d38ece34b130ad50b8991f47ae8156074bd22042}
- {path: references/workflow-diagram.png, size: 1114199, sha256: 22eddd3d81b3c37d2b47665d6ff19701865364497991d65062e2f9ca3ef6ef85}
- {path: skill-card.md, size: 4628, sha256: 17499b79a876206044371b7e7b37a3e37795d491c3ac8e353d2957321433d896}
- {path: skill.oms.sig, size: 5857, sha256: b5360e37858df98b14783ea7bd9519f6c8f2a479b748a1ea618b2d4a41e26037}
risk:
  score: 93
  band: low
  rules: 4
  capabilities: [runs-commands, uses-network]
  combinations: []
  findings:
  - {rule: network-command, file: references/environment-setup.md, line: 14}
  - {rule: shell-command, file: references/auto-kernelize.md, line: 21}
  - {rule: shell-command, file: references/environment-setup.md, line: 5}
  - {rule: shell-command, file: references/kernel-integration.md, line: 122}
  mentions: []
  unparsed: []
