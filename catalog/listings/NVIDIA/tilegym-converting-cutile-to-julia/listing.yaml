# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: NVIDIA/tilegym-converting-cutile-to-julia
name: tilegym-converting-cutile-to-julia
summary: Ports cuTile kernels from Python to Julia. Only the Python side of its paired examples is run here.
category: porting
tags: [cutile, julia]
source:
  type: git
  url: https://github.com/NVIDIA/skills
  ref: null
  commit: 7149a886d50da8db72cdc1f20ff01cefeadfe6a9
  path: skills/tilegym-converting-cutile-to-julia
license: CC-BY-4.0 AND Apache-2.0
notices:
- {path: LICENSE-APACHE, size: 11432, sha256: 4f321b887d0350e672e06c8a8bc85cff17ee2d1f3c360617079041ceee324c81}
- {path: LICENSE-CC-BY-4.0, size: 18731, sha256: 8aca1bec720ca7a68f5e6a13e61eed6ca21c3925db15620bc39878be250af846}
checked: '2026-12-31'
digest: sha256:783a7aeb687016640d2a086c5799afa52d682841aa17a69df198f951278dfcfc
signature:
  status: verified
  signer: NVIDIA Agent Skills Signing 001 (NVIDIA Corporation)
  root: sha256:6f1bb875b77aea3fc878a7a3237497235c53657601375c0ef4bdcde69e843782
  expires: '2028-04-22'
triggers: []
files:
- {path: BENCHMARK.md, size: 6093, sha256: 094b403dda4db5fe970ef760ac44df7ac526cfa54acefbbe4500caac1190dcbe}
- {path: SKILL.md, size: 6932, sha256: 2ab5d1dd79b2466adc437b00a4c913734b5254dfd670eb061c187df1837dc022}
- {path: evals/evals.json, size: 5326, sha256: ae3599a18d33d3210027fa78b222c7b5ca5b163cefb239ef913ddf1351add2e4}
- {path: examples/01_add/cutile_julia.jl, size: 3710, sha256: df8a58c551b6147c605de0c3f7a32d068fd3fb5b1563f415345b932dd1a097f5}
- {path: examples/01_add/cutile_python.py, size: 3818, sha256: fdf0aae91cbd359f8362df676f18020b2bac2f749477f960ae6c6a27a65ebc22}
- {path: examples/02_matmul/cutile_julia.jl, size: 4161, sha256: 309eb83333f5d1dfcd3a34af67c6fa6ae87d288cd0e89559b28b8609d6f37b87}
- {path: examples/02_matmul/cutile_python.py, size: 2429, sha256: 6ab70da63819c7392ad29185c8b75c1746cca5825319f39663334f2b53abc171}
- {path: examples/03_softmax/cutile_julia.jl, size: 9547, sha256: edf71afce8e02deee4d2d21d05c988b601d5d6a2b4927089343b3eac0ac6ee25}
- {path: examples/03_softmax/cutile_python.py, size: 8741, sha256: c5f4d9192f0ae24c40a99d4e342da626830a48c63b8b0aaf8978ce2bfa8d1035}
- {path: references/api-mapping.md, size: 16795, sha256: 9da8c873cf8529ead4b3093ffb1847925ccaf8ed10bd865527837141d767ffc3}
- {path: references/critical-rules.md, size: 5796, sha256: 93fd039a88d43c9f3acbacb4d611258b2219d576305859632582ce9b3fe5100c}
- {path: references/debugging.md, size: 2903, sha256: 17546891ebe3cf68726515dcbca31a1ee026ce7dde28f498e9f43d2115f30194}
- {path: references/testing.md, size: 4312, sha256: 7dbe8732ccf33980a0303c1528972f1c2bb5fca4e6cdf65357198097d6cce37b}
- {path: scripts/validate_cutile_jl.py, size: 8702, sha256: c2d120b09eaefb5c91187e70ce4616fac709a3fcf82b492bb14042da1c71b955}
- {path: skill-card.md, size: 3986, sha256: f75e141dea9370a8d2d61c748bba3a92e45228576a121d67ae4767c75ba37f9c}
- {path: skill.oms.sig, size: 7533, sha256: 759e4359f86f38c28bd548de52efb2652107b9d7ddc31e8676b46d293269320d}
- {path: translations/workflow.md, size: 16956, sha256: be4ea2e8fb24f4bfe3f0734988b57183ebeef6a5f93c655ff2432ae3f086d126}
risk:
  score: 88
  band: low
  rules: 4
  capabilities: [runs-commands, installs-software, writes-outside]
  combinations: []
  findings:
  - {rule: bundled-script, file: examples/01_add/cutile_python.py, line: 1}
  - {rule: bundled-script, file: examples/02_matmul/cutile_python.py, line: 1}
  - {rule: bundled-script, file: examples/03_softmax/cutile_python.py, line: 1}
  - {rule: bundled-script, file: scripts/validate_cutile_jl.py, line: 1}
  - {rule: outside-write, file: references/debugging.md, line: 29}
  - {rule: package-install, file: SKILL.md, line: 104}
  - {rule: shell-command, file: SKILL.md, line: 9}
  - {rule: shell-command, file: references/debugging.md, line: 29}
  - {rule: shell-command, file: references/testing.md, line: 11}
  - {rule: shell-command, file: translations/workflow.md, line: 40}
  mentions: []
  unparsed:
  - {file: references/testing.md, line: 11}
