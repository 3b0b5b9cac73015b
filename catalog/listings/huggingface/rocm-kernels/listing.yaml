# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: huggingface/rocm-kernels
name: rocm-kernels
summary: Triton kernels for AMD's MI355X and R9700, patched into diffusers and transformers models.
category: integration
tags: [triton, rocm, amd, transformers, diffusers]
source:
  type: git
  url: https://github.com/huggingface/kernels
  ref: null
  commit: 8ac69fc542a4306eade0759ef7c45b4f2ae57df0
  path: kernel-builder/skills/rocm-kernels
license: Apache-2.0
notices:
- {path: LICENSE, size: 11357, sha256: c71d239df91726fc519c6eb72d318ec65820627232b2f796219e87dcf35d0ab4}
checked: '2026-12-31'
digest: sha256:d946f7963aa3e031a16224477b4ccd9513d924202feb6e8bb55cb35007728786
signature:
  status: none
triggers: []
files:
- {path: CHANGELOG.md, size: 3711, sha256: 2443d03c0a8a48532bcfc564d4e5dc6864f20abbb513ed1e98eb57c528ea6911}
- {path: SKILL.md, size: 20813, sha256: 4abfad8e0ef0e3b418005914a12ef5ed1ba354b90d4f9f6b61e6bcf20a6124b3}
- {path: examples/ltx-video-benchmark/README.md, size: 2214, sha256: 83b167bdb77a559e2da6f0dfcd61ef0166b8695ed4280c3e18433c3527e1879b}
- {path: examples/ltx-video-benchmark/trace/opencode_live/opencode_trace_result.json, size: 1240, sha256: 8296ddc304fa14fa8ece46e6ebe453ab994a82cebd7cee3e5ee724e391c3aab0}
- {path: examples/ltx-video-benchmark/trace/opencode_live/results.json, size: 437, sha256: 6cdb66905232383786d4dd2282ac2cd070f06e11028ad5c3452bf191baff973b}
- {path: manifest.txt, size: 744, sha256: ca2db937a3aeceac43df39bbc467b0015d3b05a4814947f8b26eae2bf8c4f547}
- {path: references/diffusers-integration.md, size: 9624, sha256: e3eda7cccf217b1355d10015e9754a3554aadd3b13433122cbc93fcfacb9564f}
- {path: references/huggingface-kernels-integration.md, size: 10384, sha256: 1db772c9a908436b301534a614f4add6d3b94666a66a6af9b41cbc894aad386d}
- {path: references/kernel-templates.md, size: 16853, sha256: 197f372c7d445cf05afdf29a5c953aa9e838f4f683c5fe4856aff01f888f73a8}
- {path: references/kernelbench-classification.md, size: 7295, sha256: 38989a4243daf483fbbcc97a98cb60fefef3a6e5e58043ac97a148f225e993be}
- {path: references/mi355x-optimization-guide.md, size: 7290, sha256: 0e3c16eaf498195429f58dce5b16befb6adf6cb975d3eaf8975fef7563c3cf8b}
- {path: references/r9700-optimization-guide.md, size: 5028, sha256: 07edaa4cda8406029f8822d9002f19400a063773f1fed7fb6ec0b94c342413ed}
- {path: references/transformers-integration.md, size: 9950, sha256: 36e0b18793e4788cfbb65d7496aaff0d7690a24d98f3188f190d7d80f3706e5f}
- {path: references/troubleshooting.md, size: 8417, sha256: e63396c4aca9249e9393bb807e76004a173c2e194d1754dbb6c7a2ecbc23d266}
- {path: scripts/benchmark_e2e.py, size: 11510, sha256: 00acc084c29a3337eed5295dfa2c53a8732229700a50294c22344edd3c948122}
- {path: scripts/benchmark_kernels.py, size: 18424, sha256: 89cbdc032c47da0de2ed14392e4b48ee81357ce7b1cf6bfe8d7a7e9010e3c0fd}
- {path: scripts/huggingface_kernels_example.py, size: 11523, sha256: 12b7481aea1b6232643ff965b1be7edc28415589a142e2a28052034b3130a032}
- {path: scripts/requirements.txt, size: 106, sha256: f400f74c2055c923fd3ba819376d1c835c18bca9887aef3332859d51d053cdb1}
- {path: scripts/transformers_injection_example.py, size: 6205, sha256: 2530da35152a734d4a138a41589f0582751708f8b5b543d762fba873ff38d520}
risk:
  score: 58
  band: review
  rules: 4
  capabilities: [runs-commands, installs-software, uses-network, runs-remote-code, sends-data]
  combinations: []
  findings:
  - {rule: bundled-script, file: scripts/benchmark_e2e.py, line: 1}
  - {rule: bundled-script, file: scripts/benchmark_kernels.py, line: 1}
  - {rule: bundled-script, file: scripts/huggingface_kernels_example.py, line: 1}
  - {rule: bundled-script, file: scripts/transformers_injection_example.py, line: 1}
  - {rule: network-call, file: SKILL.md, line: 25}
  - {rule: network-call, file: SKILL.md, line: 360}
  - {rule: network-call, file: references/diffusers-integration.md, line: 53}
  - {rule: network-call, file: references/diffusers-integration.md, line: 77}
  - {rule: network-call, file: references/diffusers-integration.md, line: 217}
  - {rule: network-call, file: references/huggingface-kernels-integration.md, line: 39}
  - {rule: network-call, file: references/huggingface-kernels-integration.md, line: 42}
  - {rule: network-call, file: references/huggingface-kernels-integration.md, line: 45}
  - {rule: network-call, file: references/huggingface-kernels-integration.md, line: 66}
  - {rule: network-call, file: references/huggingface-kernels-integration.md, line: 89}
  - {rule: network-call, file: references/huggingface-kernels-integration.md, line: 105}
  - {rule: network-call, file: references/huggingface-kernels-integration.md, line: 130}
  - {rule: network-call, file: references/huggingface-kernels-integration.md, line: 157}
  - {rule: network-call, file: references/huggingface-kernels-integration.md, line: 172}
  - {rule: network-call, file: references/huggingface-kernels-integration.md, line: 184}
  - {rule: network-call, file: references/transformers-integration.md, line: 19}
  - {rule: network-call, file: references/transformers-integration.md, line: 25}
  - {rule: network-call, file: references/transformers-integration.md, line: 165}
  - {rule: network-call, file: references/transformers-integration.md, line: 170}
  - {rule: network-call, file: references/transformers-integration.md, line: 267}
  - {rule: network-call, file: references/transformers-integration.md, line: 281}
  - {rule: network-call, file: scripts/benchmark_e2e.py, line: 187}
  - {rule: network-call, file: scripts/huggingface_kernels_example.py, line: 105}
  - {rule: network-call, file: scripts/transformers_injection_example.py, line: 133}
  - {rule: network-call, file: scripts/transformers_injection_example.py, line: 138}
  - {rule: network-command, file: references/huggingface-kernels-integration.md, line: 303}
  - {rule: package-install, file: examples/ltx-video-benchmark/README.md, line: 12}
  - {rule: package-install, file: references/diffusers-integration.md, line: 10}
  - {rule: package-install, file: references/diffusers-integration.md, line: 43}
  - {rule: package-install, file: references/diffusers-integration.md, line: 44}
  - {rule: package-install, file: references/huggingface-kernels-integration.md, line: 22}
  - {rule: package-install, file: references/huggingface-kernels-integration.md, line: 299}
  - {rule: package-install, file: scripts/requirements.txt, line: 1}
  - {rule: publish, file: references/huggingface-kernels-integration.md, line: 303}
  - {rule: remote-model-code, file: references/huggingface-kernels-integration.md, line: 39}
  - {rule: remote-model-code, file: references/huggingface-kernels-integration.md, line: 42}
  - {rule: remote-model-code, file: references/huggingface-kernels-integration.md, line: 45}
  - {rule: remote-model-code, file: references/huggingface-kernels-integration.md, line: 66}
  - {rule: remote-model-code, file: references/huggingface-kernels-integration.md, line: 88}
  - {rule: remote-model-code, file: references/huggingface-kernels-integration.md, line: 89}
  - {rule: remote-model-code, file: references/huggingface-kernels-integration.md, line: 105}
  - {rule: remote-model-code, file: references/huggingface-kernels-integration.md, line: 130}
  - {rule: remote-model-code, file: references/huggingface-kernels-integration.md, line: 157}
  - {rule: remote-model-code, file: references/huggingface-kernels-integration.md, line: 184}
  - {rule: remote-model-code, file: scripts/huggingface_kernels_example.py, line: 105}
  - {rule: shell-command, file: SKILL.md, line: 33}
  - {rule: shell-command, file: examples/ltx-video-benchmark/README.md, line: 12}
  - {rule: shell-command, file: examples/ltx-video-benchmark/trace/opencode_live/opencode_trace_result.json, line: 13}
  - {rule: shell-command, file: references/diffusers-integration.md, line: 10}
  - {rule: shell-command, file: references/huggingface-kernels-integration.md, line: 22}
  - {rule: shell-command, file: references/mi355x-optimization-guide.md, line: 200}
  - {rule: shell-command, file: references/transformers-integration.md, line: 317}
  - {rule: shell-command, file: references/troubleshooting.md, line: 257}
  - {rule: shell-grant, file: SKILL.md, line: 6}
  mentions: []
  unparsed:
  - {file: SKILL.md, line: 107}
  - {file: references/mi355x-optimization-guide.md, line: 51}
  - {file: references/mi355x-optimization-guide.md, line: 124}
  - {file: references/mi355x-optimization-guide.md, line: 140}
  - {file: references/r9700-optimization-guide.md, line: 113}
  - {file: references/r9700-optimization-guide.md, line: 128}
  - {file: references/troubleshooting.md, line: 69}
  - {file: references/troubleshooting.md, line: 105}
  - {file: references/troubleshooting.md, line: 200}
  - {file: references/troubleshooting.md, line: 236}
