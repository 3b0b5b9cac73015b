# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: huggingface/cuda-kernels
name: cuda-kernels
summary: CUDA kernels for transformers and diffusers models, packaged for Hugging Face's kernel-builder.
category: integration
tags: [cuda, nvidia, transformers, diffusers, kernel-builder]
source:
  type: git
  url: https://github.com/huggingface/kernels
  ref: null
  commit: 8ac69fc542a4306eade0759ef7c45b4f2ae57df0
  path: kernel-builder/skills/cuda-kernels
license: Apache-2.0
notices:
- {path: LICENSE, size: 11357, sha256: c71d239df91726fc519c6eb72d318ec65820627232b2f796219e87dcf35d0ab4}
checked: '2026-12-31'
digest: sha256:f82ebbf94a73572373e5826139e7822d16bcad2566058c69f576fbf7f2d72e80
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 28527, sha256: fba19d37df83831302dbb453768410da44283d6eef88678f09e9757bfa84add6}
- {path: manifest.txt, size: 542, sha256: 2c6fc09891a229dbb9c22c8eb266e1d9edad72058fa49bcda7eac10b59f24b03}
- {path: references/a100-optimization-guide.md, size: 8338, sha256: 20475e9bd96327416aa9b55df75ab4f7a2ccff00c06d7f324884343ed8e65a53}
- {path: references/diffusers-h100.md, size: 14432, sha256: d69a6ccb91ce88960a92efb07f8c8c49d1abe8372e4feccbcb8d25174e9afa84}
- {path: references/diffusers-integration.md, size: 10075, sha256: 13e500350e93aa7d911c254a07a6e5446da4ffad437979f028e65c65769ab373}
- {path: references/h100-optimization-guide.md, size: 12374, sha256: 29ba9492b02115fb98385e78ade3478e6d47017bca5aaa8306b36deb286a0f7d}
- {path: references/huggingface-kernels-integration.md, size: 15397, sha256: a24ec368692a0734625664f582e7276809f3733bae13a9c9a9dc9b24dca7d530}
- {path: references/kernel-templates.md, size: 21163, sha256: a927ff842a27dae9583ccbd44c3dce0cf7858c02b163f08135e0668cc79eb20f}
- {path: references/t4-optimization-guide.md, size: 10975, sha256: f07940dd89dfb91405268224c1677715badc1460f28abf1d2b34cd75b090d8f1}
- {path: references/transformers-integration.md, size: 11147, sha256: e1ca170b1b2a78435285ec44cb0dbd05ab7bad324630b07d06b33ca9f2ad9746}
- {path: references/troubleshooting.md, size: 10146, sha256: 6b8e80720354f6a108db13751a1d1f5e20801bffc71f1351a09f2b48fb496474}
- {path: scripts/benchmark_example.py, size: 20306, sha256: cd9ddf3d3a5a2df32fb0a363a2bdc7cb5210b9eb706fac59203f9e50ba5f05a1}
- {path: scripts/benchmark_rmsnorm.py, size: 5106, sha256: a63fcd8a540fedeb2f58c76612b1c9b6e6684132af991b7f21ea6e5e00c49c18}
- {path: scripts/huggingface_kernels_example.py, size: 11729, sha256: 2a88abbcc05fa10d35112914272bf7522e4635ce9b43b1c01bed12bc31fbb736}
- {path: scripts/ltx_kernel_injection_example.py, size: 8896, sha256: 0f6dbe288287ae6b4c8b238a5c0acab4ee69976f2c64070768ad308c5cada56e}
- {path: scripts/transformers_injection_example.py, size: 5649, sha256: 553feb0ec4537eba95e494d9c460f22e049613f81de8733c40f405027ffe3cb5}
risk:
  score: 66
  band: review
  rules: 4
  capabilities: [runs-commands, installs-software, uses-network, runs-remote-code]
  combinations: []
  findings:
  - {rule: bundled-script, file: scripts/benchmark_example.py, line: 1}
  - {rule: bundled-script, file: scripts/benchmark_rmsnorm.py, line: 1}
  - {rule: bundled-script, file: scripts/huggingface_kernels_example.py, line: 1}
  - {rule: bundled-script, file: scripts/ltx_kernel_injection_example.py, line: 1}
  - {rule: bundled-script, file: scripts/transformers_injection_example.py, line: 1}
  - {rule: network-call, file: SKILL.md, line: 115}
  - {rule: network-call, file: SKILL.md, line: 435}
  - {rule: network-call, file: SKILL.md, line: 484}
  - {rule: network-call, file: SKILL.md, line: 562}
  - {rule: network-call, file: references/diffusers-h100.md, line: 335}
  - {rule: network-call, file: references/diffusers-integration.md, line: 20}
  - {rule: network-call, file: references/diffusers-integration.md, line: 223}
  - {rule: network-call, file: references/huggingface-kernels-integration.md, line: 39}
  - {rule: network-call, file: references/huggingface-kernels-integration.md, line: 42}
  - {rule: network-call, file: references/huggingface-kernels-integration.md, line: 63}
  - {rule: network-call, file: references/huggingface-kernels-integration.md, line: 99}
  - {rule: network-call, file: references/huggingface-kernels-integration.md, line: 111}
  - {rule: network-call, file: references/huggingface-kernels-integration.md, line: 129}
  - {rule: network-call, file: references/huggingface-kernels-integration.md, line: 143}
  - {rule: network-call, file: references/huggingface-kernels-integration.md, line: 159}
  - {rule: network-call, file: references/huggingface-kernels-integration.md, line: 184}
  - {rule: network-call, file: references/huggingface-kernels-integration.md, line: 199}
  - {rule: network-call, file: references/transformers-integration.md, line: 20}
  - {rule: network-call, file: references/transformers-integration.md, line: 27}
  - {rule: network-call, file: references/transformers-integration.md, line: 163}
  - {rule: network-call, file: references/transformers-integration.md, line: 168}
  - {rule: network-call, file: references/transformers-integration.md, line: 246}
  - {rule: network-call, file: references/transformers-integration.md, line: 263}
  - {rule: network-call, file: references/transformers-integration.md, line: 279}
  - {rule: network-call, file: scripts/benchmark_example.py, line: 307}
  - {rule: network-call, file: scripts/huggingface_kernels_example.py, line: 61}
  - {rule: network-call, file: scripts/huggingface_kernels_example.py, line: 166}
  - {rule: network-call, file: scripts/ltx_kernel_injection_example.py, line: 189}
  - {rule: network-call, file: scripts/transformers_injection_example.py, line: 107}
  - {rule: network-call, file: scripts/transformers_injection_example.py, line: 112}
  - {rule: package-install, file: references/huggingface-kernels-integration.md, line: 20}
  - {rule: remote-model-code, file: SKILL.md, line: 115}
  - {rule: remote-model-code, file: SKILL.md, line: 435}
  - {rule: remote-model-code, file: references/huggingface-kernels-integration.md, line: 39}
  - {rule: remote-model-code, file: references/huggingface-kernels-integration.md, line: 42}
  - {rule: remote-model-code, file: references/huggingface-kernels-integration.md, line: 63}
  - {rule: remote-model-code, file: references/huggingface-kernels-integration.md, line: 96}
  - {rule: remote-model-code, file: references/huggingface-kernels-integration.md, line: 99}
  - {rule: remote-model-code, file: references/huggingface-kernels-integration.md, line: 111}
  - {rule: remote-model-code, file: references/huggingface-kernels-integration.md, line: 129}
  - {rule: remote-model-code, file: references/huggingface-kernels-integration.md, line: 143}
  - {rule: remote-model-code, file: references/huggingface-kernels-integration.md, line: 159}
  - {rule: remote-model-code, file: references/huggingface-kernels-integration.md, line: 184}
  - {rule: remote-model-code, file: references/transformers-integration.md, line: 279}
  - {rule: remote-model-code, file: scripts/huggingface_kernels_example.py, line: 61}
  - {rule: remote-model-code, file: scripts/huggingface_kernels_example.py, line: 166}
  - {rule: shell-command, file: SKILL.md, line: 71}
  - {rule: shell-command, file: references/a100-optimization-guide.md, line: 216}
  - {rule: shell-command, file: references/diffusers-h100.md, line: 11}
  - {rule: shell-command, file: references/diffusers-integration.md, line: 292}
  - {rule: shell-command, file: references/h100-optimization-guide.md, line: 187}
  - {rule: shell-command, file: references/huggingface-kernels-integration.md, line: 20}
  - {rule: shell-command, file: references/kernel-templates.md, line: 681}
  - {rule: shell-command, file: references/t4-optimization-guide.md, line: 258}
  - {rule: shell-command, file: references/transformers-integration.md, line: 385}
  - {rule: shell-command, file: references/troubleshooting.md, line: 75}
  - {rule: shell-grant, file: SKILL.md, line: 6}
  mentions:
  - {rule: package-install, file: SKILL.md, line: 382}
  - {rule: package-install, file: references/diffusers-h100.md, line: 228}
  - {rule: shell-command, file: SKILL.md, line: 382}
  - {rule: shell-command, file: references/diffusers-h100.md, line: 228}
  unparsed:
  - {file: SKILL.md, line: 514}
  - {file: references/diffusers-h100.md, line: 287}
  - {file: references/h100-optimization-guide.md, line: 229}
  - {file: references/huggingface-kernels-integration.md, line: 423}
  - {file: references/transformers-integration.md, line: 187}
  - {file: references/troubleshooting.md, line: 165}
