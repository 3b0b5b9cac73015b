# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: huggingface/xpu-kernels
name: xpu-kernels
summary: A loop of trials that writes and tunes Triton kernels for Intel Arc GPUs with Xe-Forge.
category: tuning
tags: [triton, intel, xpu]
source:
  type: git
  url: https://github.com/huggingface/kernels
  ref: null
  commit: 8ac69fc542a4306eade0759ef7c45b4f2ae57df0
  path: kernel-builder/skills/xpu-kernels
license: Apache-2.0
notices:
- {path: LICENSE, size: 11357, sha256: c71d239df91726fc519c6eb72d318ec65820627232b2f796219e87dcf35d0ab4}
checked: '2026-12-31'
digest: sha256:8f66bf0263f79e569d95c50aa7664ef9409c56cb5bf504dbb8d143f4c8727065
signature:
  status: none
triggers: []
files:
- {path: README.md, size: 1116, sha256: 8c6882ffe078ecf0be8213b85b1bc57cfedf2fdb7f59e9c055119d6e92998941}
- {path: SKILL.md, size: 18086, sha256: 6977662b08c129b2bd9a9b3747536db60240d44c333143d44388a8008cc204f4}
- {path: manifest.txt, size: 781, sha256: 2dc21c8169792eaccca50567fa6630c8fee4dfe3f77ccdcd18f037b1cac44912}
- {path: references/correctness.yaml, size: 5226, sha256: 01a9708c806b91fc48ef1fd7943604fcb3958f048727e4f0c15b0b8cf8f0a939}
- {path: references/dtype_optimizations.yaml, size: 4516, sha256: 676bc8b8f8493a5c99ffdf0e0a0af558e0225325e4436f1351c2a463a954eb39}
- {path: references/fusion_patterns.yaml, size: 15466, sha256: 53d2450e8206dcd73942a1876f5df4a8ea5dc76cf1178088e656f6e6c8640694}
- {path: references/huggingface-kernels-integration.md, size: 10290, sha256: 3b9d495244674b5e5c3aa01895dfb4609a4f9aa2f720d295028fa11f3d1f015f}
- {path: references/implementation_reference.md, size: 7516, sha256: 87762f27f53ca8179a30551a5d5a4e7f85a3f6b1c9008d1d1c9815f1279f51ae}
- {path: references/kernelbench-classification.md, size: 7309, sha256: 45b6466bf5fd29c8c7a1e838f0d61fbd58eed0571ea914e6408c1c2dbcf8bdbd}
- {path: references/memory_patterns.yaml, size: 19184, sha256: 26dd02674201e7386e1f5aea954cd15890c1e9ed6fd70c3d499797e9916f5125}
- {path: references/optimization_levels.yaml, size: 8350, sha256: d61214e89a0197c75ee2ace8a89e751b4246f15d12e0bbc22206c332901c948c}
- {path: references/optimization_strategies.md, size: 4398, sha256: 349a3489bf1c26ff4a598c51c29779c32d5caf8b3b280ceec04e82097c740f39}
- {path: references/persistent_kernel_patterns.yaml, size: 8712, sha256: 72e2b726431b0ba320b8d774c65f1d527b6b4b6744e0d01341e43ad55e9ab099}
- {path: references/workflow_details.md, size: 11625, sha256: dcedf660639de12f30ac34d57e2c73c83e8fc30345ae73249305a23b11335553}
- {path: references/xpu_optimizations.yaml, size: 52884, sha256: 570fa09db223165e0e1719997ccaa780bfcc2d5cefd63957de0aa63e752c2305}
- {path: scripts/analyze_kernel.py, size: 8868, sha256: 596b92c4b348dd26e44fc1cc2e19f57343988016b3fc42ad607ab861e395e9a3, executable: true}
- {path: scripts/benchmark.py, size: 17207, sha256: 35c9a416cfaf2163fc65f406c675ed62e1b2430fc8cf0b2187dc659949d1b638, executable: true}
- {path: scripts/benchmark_kernels.py, size: 18141, sha256: 5ccd93732c34637cba5934d7f8cf79564809a7e111b1973e60f70c9af50dd14f}
- {path: scripts/config.py, size: 551, sha256: 8bd825eb43fc214e8e9df9d716a262be5904120cbb90b819826c77967a216e6c}
- {path: scripts/config.yaml, size: 279, sha256: 6e11fe75c8139d128d216a859d3300dae44c5edd6a7d5ed5965679572fba47cb}
- {path: scripts/huggingface_kernels_example.py, size: 11331, sha256: 066717db757569e29ed4be23d37f5cfe6df0adf5e0dd89af7dca08d37d64bcbf}
- {path: scripts/requirements.txt, size: 109, sha256: b8472a30b8b4548d22b9a3822e7a0df50ebcfa7c6494f89f4c528ab644251764}
- {path: scripts/transformers_injection_example.py, size: 5956, sha256: 2f337b2a290683daab6f4a54b4c13dde0796e1b2c2b13d399474a3a5383e9bd3}
- {path: scripts/trial_manager.py, size: 15591, sha256: a2d7de40b8912db7c93ed56d4e5f86f47ff891bd8a4a10384a8d097c749673f5}
- {path: scripts/validate_triton.py, size: 13091, sha256: 58fcdb5d69c34fc43830ae493dc6025e4ccae07ab67bdcfe98e8bae0c186dede, executable: true}
- {path: scripts/xpu_profiler.py, size: 42376, sha256: 7ceda46408e994531096f8e3a1654fe29a11232d1aa6090002e4e61a5def6deb}
risk:
  score: 45
  band: high
  rules: 4
  capabilities: [runs-commands, installs-software, uses-network, runs-remote-code, sends-data, writes-outside, elevates]
  combinations: []
  findings:
  - {rule: bundled-script, file: scripts/analyze_kernel.py, line: 1}
  - {rule: bundled-script, file: scripts/benchmark.py, line: 1}
  - {rule: bundled-script, file: scripts/benchmark_kernels.py, line: 1}
  - {rule: bundled-script, file: scripts/huggingface_kernels_example.py, line: 1}
  - {rule: bundled-script, file: scripts/transformers_injection_example.py, line: 1}
  - {rule: bundled-script, file: scripts/trial_manager.py, line: 1}
  - {rule: bundled-script, file: scripts/validate_triton.py, line: 1}
  - {rule: bundled-script, file: scripts/xpu_profiler.py, line: 1}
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
  - {rule: network-call, file: scripts/huggingface_kernels_example.py, line: 101}
  - {rule: network-call, file: scripts/transformers_injection_example.py, line: 127}
  - {rule: network-call, file: scripts/transformers_injection_example.py, line: 132}
  - {rule: network-command, file: README.md, line: 12}
  - {rule: network-command, file: README.md, line: 13}
  - {rule: network-command, file: references/huggingface-kernels-integration.md, line: 302}
  - {rule: network-command, file: references/workflow_details.md, line: 122}
  - {rule: network-command, file: scripts/requirements.txt, line: 5}
  - {rule: outside-write, file: references/workflow_details.md, line: 134}
  - {rule: package-install, file: README.md, line: 17}
  - {rule: package-install, file: README.md, line: 31}
  - {rule: package-install, file: references/huggingface-kernels-integration.md, line: 22}
  - {rule: package-install, file: references/huggingface-kernels-integration.md, line: 298}
  - {rule: package-install, file: scripts/requirements.txt, line: 1}
  - {rule: package-install, file: scripts/requirements.txt, line: 5}
  - {rule: publish, file: references/huggingface-kernels-integration.md, line: 302}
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
  - {rule: remote-model-code, file: scripts/huggingface_kernels_example.py, line: 101}
  - {rule: runs-as-root, file: references/workflow_details.md, line: 134}
  - {rule: shell-command, file: README.md, line: 13}
  - {rule: shell-command, file: SKILL.md, line: 22}
  - {rule: shell-command, file: references/huggingface-kernels-integration.md, line: 22}
  - {rule: shell-command, file: references/optimization_strategies.md, line: 77}
  - {rule: shell-command, file: references/workflow_details.md, line: 23}
  - {rule: shell-command, file: scripts/xpu_profiler.py, line: 843}
  - {rule: shell-grant, file: SKILL.md, line: 6}
  - {rule: spawns-process, file: scripts/xpu_profiler.py, line: 843}
  - {rule: spawns-process, file: scripts/xpu_profiler.py, line: 861}
  - {rule: spawns-process, file: scripts/xpu_profiler.py, line: 891}
  mentions: []
  unparsed:
  - {file: SKILL.md, line: 170}
  - {file: references/implementation_reference.md, line: 214}
