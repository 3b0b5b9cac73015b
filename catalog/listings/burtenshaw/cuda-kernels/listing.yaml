# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: burtenshaw/cuda-kernels
name: cuda-kernels
summary: CUDA kernels for diffusers and transformers on H100, A100 and T4. Hugging Face's skill grew from it.
category: integration
tags: [cuda, nvidia, transformers, diffusers]
source:
  type: git
  url: https://github.com/burtenshaw/kernel-skill
  ref: null
  commit: 0685297e93f51948e90d039c7345e876b68a0201
  path: .claude/skills/cuda-kernels
license: null
notices: []
checked: '2026-12-31'
digest: sha256:bcf4da2a9c1c331c8cfafb1f33dd755b4263343895be562ed7ac0747b0caa225
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 20541, sha256: 50b4edd407ceefd741c1586a9769e2a5cb774ce9231c83328043cb8b0969bdbe}
- {path: references/a100-optimization-guide.md, size: 8048, sha256: 56aabe4acbf4c3f19d795bd537529cb2c44b9ad58e2e9bf38136515032a1f73b}
- {path: references/diffusers-h100.md, size: 13558, sha256: ad9d7a601573024db1d6707d2b5f408f12b64a28b6d02424005391aed6b12bf1}
- {path: references/diffusers-integration.md, size: 10016, sha256: e63d20e91aa89faba6462f6c56e43a43b6a5f3bddab2278b13e7ac24143ddea4}
- {path: references/h100-optimization-guide.md, size: 12180, sha256: 8f7e98607b92f639afb5cbcdb70ab0831fc1f70c0858692af607bf6fddd3b469}
- {path: references/huggingface-kernels-integration.md, size: 10513, sha256: 9a52c6801d56c5f253aafa669066e5aa3735c56f207a220f8bf8d9c9d59acf29}
- {path: references/kernel-templates.md, size: 19215, sha256: 3ab55569b8eb010de24d74a9f560d05d0609dfe730ed8e8e218e62fd5cc20188}
- {path: references/t4-optimization-guide.md, size: 10792, sha256: 82e59a4f5ad018137c9c060883d49b875866373ee53f8c7b5c4e6e43998e90fc}
- {path: references/transformers-integration.md, size: 11698, sha256: b7913254d8c3116695c61d1d1c12cc450bff3b48560df0aabe9ed879284a748b}
- {path: references/troubleshooting.md, size: 9820, sha256: 9badb71be141748eea1ed5567012a8e5dbb11545d59a5148ccccf9cc29c4315f}
- {path: scripts/benchmark_example.py, size: 20261, sha256: a3493f4cb7437005f23859bc9455d1ab9a1b927cb1b64fae3d76beddc607eb71}
- {path: scripts/benchmark_rmsnorm.py, size: 5106, sha256: a63fcd8a540fedeb2f58c76612b1c9b6e6684132af991b7f21ea6e5e00c49c18}
- {path: scripts/huggingface_kernels_example.py, size: 10490, sha256: dbce5a4d55dc986ffc64c9e677f7219f4f65dfa506a78d44e4d63eee31780c37}
- {path: scripts/ltx_kernel_injection_example.py, size: 8846, sha256: 59fbaf5cd08fb0c08fa6704a8245861fca6a2479e13081b854812241f042feaf}
- {path: scripts/transformers_injection_example.py, size: 5590, sha256: eb1f1f81d9cdf61fc6bcb39ee9332bf8a7c748f0af2d820015f883a20e2a7785}
risk:
  score: 58
  band: review
  rules: 4
  capabilities: [runs-commands, installs-software, uses-network, runs-remote-code, sends-data]
  combinations: []
  findings:
  - {rule: bundled-script, file: scripts/benchmark_example.py, line: 1}
  - {rule: bundled-script, file: scripts/benchmark_rmsnorm.py, line: 1}
  - {rule: bundled-script, file: scripts/huggingface_kernels_example.py, line: 1}
  - {rule: bundled-script, file: scripts/ltx_kernel_injection_example.py, line: 1}
  - {rule: bundled-script, file: scripts/transformers_injection_example.py, line: 1}
  - {rule: network-call, file: SKILL.md, line: 50}
  - {rule: network-call, file: SKILL.md, line: 343}
  - {rule: network-call, file: SKILL.md, line: 390}
  - {rule: network-call, file: SKILL.md, line: 468}
  - {rule: network-call, file: references/diffusers-h100.md, line: 323}
  - {rule: network-call, file: references/diffusers-integration.md, line: 20}
  - {rule: network-call, file: references/diffusers-integration.md, line: 223}
  - {rule: network-call, file: references/huggingface-kernels-integration.md, line: 38}
  - {rule: network-call, file: references/huggingface-kernels-integration.md, line: 41}
  - {rule: network-call, file: references/huggingface-kernels-integration.md, line: 44}
  - {rule: network-call, file: references/huggingface-kernels-integration.md, line: 65}
  - {rule: network-call, file: references/huggingface-kernels-integration.md, line: 92}
  - {rule: network-call, file: references/huggingface-kernels-integration.md, line: 104}
  - {rule: network-call, file: references/huggingface-kernels-integration.md, line: 122}
  - {rule: network-call, file: references/huggingface-kernels-integration.md, line: 136}
  - {rule: network-call, file: references/huggingface-kernels-integration.md, line: 152}
  - {rule: network-call, file: references/huggingface-kernels-integration.md, line: 177}
  - {rule: network-call, file: references/transformers-integration.md, line: 20}
  - {rule: network-call, file: references/transformers-integration.md, line: 27}
  - {rule: network-call, file: references/transformers-integration.md, line: 181}
  - {rule: network-call, file: references/transformers-integration.md, line: 186}
  - {rule: network-call, file: references/transformers-integration.md, line: 264}
  - {rule: network-call, file: references/transformers-integration.md, line: 281}
  - {rule: network-call, file: references/transformers-integration.md, line: 297}
  - {rule: network-call, file: scripts/benchmark_example.py, line: 307}
  - {rule: network-call, file: scripts/huggingface_kernels_example.py, line: 60}
  - {rule: network-call, file: scripts/huggingface_kernels_example.py, line: 165}
  - {rule: network-call, file: scripts/ltx_kernel_injection_example.py, line: 189}
  - {rule: network-call, file: scripts/transformers_injection_example.py, line: 107}
  - {rule: network-call, file: scripts/transformers_injection_example.py, line: 112}
  - {rule: network-command, file: references/huggingface-kernels-integration.md, line: 284}
  - {rule: package-install, file: SKILL.md, line: 110}
  - {rule: package-install, file: SKILL.md, line: 315}
  - {rule: package-install, file: references/a100-optimization-guide.md, line: 307}
  - {rule: package-install, file: references/diffusers-h100.md, line: 230}
  - {rule: package-install, file: references/diffusers-integration.md, line: 310}
  - {rule: package-install, file: references/h100-optimization-guide.md, line: 442}
  - {rule: package-install, file: references/huggingface-kernels-integration.md, line: 20}
  - {rule: package-install, file: references/huggingface-kernels-integration.md, line: 289}
  - {rule: package-install, file: references/kernel-templates.md, line: 652}
  - {rule: package-install, file: references/t4-optimization-guide.md, line: 409}
  - {rule: package-install, file: references/transformers-integration.md, line: 404}
  - {rule: package-install, file: references/troubleshooting.md, line: 279}
  - {rule: package-install, file: references/troubleshooting.md, line: 290}
  - {rule: publish, file: references/huggingface-kernels-integration.md, line: 284}
  - {rule: remote-model-code, file: SKILL.md, line: 50}
  - {rule: remote-model-code, file: SKILL.md, line: 343}
  - {rule: remote-model-code, file: references/huggingface-kernels-integration.md, line: 38}
  - {rule: remote-model-code, file: references/huggingface-kernels-integration.md, line: 41}
  - {rule: remote-model-code, file: references/huggingface-kernels-integration.md, line: 44}
  - {rule: remote-model-code, file: references/huggingface-kernels-integration.md, line: 65}
  - {rule: remote-model-code, file: references/huggingface-kernels-integration.md, line: 89}
  - {rule: remote-model-code, file: references/huggingface-kernels-integration.md, line: 92}
  - {rule: remote-model-code, file: references/huggingface-kernels-integration.md, line: 104}
  - {rule: remote-model-code, file: references/huggingface-kernels-integration.md, line: 122}
  - {rule: remote-model-code, file: references/huggingface-kernels-integration.md, line: 136}
  - {rule: remote-model-code, file: references/huggingface-kernels-integration.md, line: 152}
  - {rule: remote-model-code, file: references/transformers-integration.md, line: 297}
  - {rule: remote-model-code, file: scripts/huggingface_kernels_example.py, line: 60}
  - {rule: remote-model-code, file: scripts/huggingface_kernels_example.py, line: 165}
  - {rule: shell-command, file: SKILL.md, line: 21}
  - {rule: shell-command, file: references/a100-optimization-guide.md, line: 207}
  - {rule: shell-command, file: references/diffusers-h100.md, line: 11}
  - {rule: shell-command, file: references/diffusers-integration.md, line: 292}
  - {rule: shell-command, file: references/h100-optimization-guide.md, line: 187}
  - {rule: shell-command, file: references/huggingface-kernels-integration.md, line: 20}
  - {rule: shell-command, file: references/kernel-templates.md, line: 651}
  - {rule: shell-command, file: references/t4-optimization-guide.md, line: 249}
  - {rule: shell-command, file: references/transformers-integration.md, line: 403}
  - {rule: shell-command, file: references/troubleshooting.md, line: 71}
  - {rule: shell-grant, file: SKILL.md, line: 6}
  mentions: []
  unparsed:
  - {file: SKILL.md, line: 420}
  - {file: references/diffusers-h100.md, line: 275}
  - {file: references/h100-optimization-guide.md, line: 229}
  - {file: references/huggingface-kernels-integration.md, line: 343}
  - {file: references/transformers-integration.md, line: 205}
  - {file: references/troubleshooting.md, line: 141}
