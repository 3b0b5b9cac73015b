# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: NVIDIA/tilegym-cutile-python
name: tilegym-cutile-python
summary: General guidance on writing cuTile kernels, with convolution, pooling, matmul and scan examples.
category: writing-kernels
tags: [cutile]
source:
  type: git
  url: https://github.com/NVIDIA/skills
  ref: null
  commit: 7149a886d50da8db72cdc1f20ff01cefeadfe6a9
  path: skills/tilegym-cutile-python
license: CC-BY-4.0 AND Apache-2.0
notices:
- {path: LICENSE-APACHE, size: 11432, sha256: 4f321b887d0350e672e06c8a8bc85cff17ee2d1f3c360617079041ceee324c81}
- {path: LICENSE-CC-BY-4.0, size: 18731, sha256: 8aca1bec720ca7a68f5e6a13e61eed6ca21c3925db15620bc39878be250af846}
checked: '2026-12-31'
digest: sha256:e470770cef1befd38d8357349fdec38917e86af1b8303c5414b628922a5ec8f1
signature:
  status: verified
  signer: NVIDIA Agent Skills Signing 001 (NVIDIA Corporation)
  root: sha256:6f1bb875b77aea3fc878a7a3237497235c53657601375c0ef4bdcde69e843782
  expires: '2028-04-22'
triggers: []
files:
- {path: BENCHMARK.md, size: 7357, sha256: 88add198628d2b66524edb1af3b38115b5bdda108700d3664384394f2b2860df}
- {path: SKILL.md, size: 20393, sha256: 48cb2d85bf74a75faad90d7d024159139d179abb62df0bb5611ce8dbc6d17dba}
- {path: evals/evals.json, size: 4020, sha256: 74174a6497c1c94566a25b76a4ab5f034bddab99cf2d3af7ebc6b4c0d7d5ce6f}
- {path: examples/convolution/README.md, size: 2965, sha256: ac9a1f0f375428b68ca18ea929c204a4f5965a3f5fdd89a4c98247159675cfb8}
- {path: examples/convolution/conv2d_with_bias_dilation_groups.py, size: 14820, sha256: d103c5d5f1b5321d24f712ceeb4c707a7402c79e033a2a8e6e76f32833abd1ec}
- {path: examples/convolution/conv3d_with_bias_dilation_groups.py, size: 15644, sha256: 87b6b35a691da937444f23c20ba5ceab7a920a35fc3bc144094659ec3b358e67}
- {path: examples/convolution/conv_transpose_2d.py, size: 14615, sha256: a30a831a0c637a82fadc687824106e61c31bf31774fc474446218d01f2b2d37d}
- {path: examples/convolution/conv_transpose_3d.py, size: 15925, sha256: 143e6953aa6afd7cfc75b5cd0b147f9ab7467297dc30087a36e6546ea833f9d2}
- {path: examples/matmul/README.md, size: 429, sha256: b059b9cf5295042e24f6b7011bd99ed682114f57d2671e8f2dc474fccfc36b24}
- {path: examples/matmul/matmul_4d_tensors.py, size: 4317, sha256: 7055af71d1bbde37a0edf8a487982479fd82bafc9bca27211ebe44e41df0ae46}
- {path: examples/matmul/matrix_vector_multiplication.py, size: 2426, sha256: 79b723a74f740e448390f8b012bfef3b75bead34000507fdbed6090e5e1f220d}
- {path: examples/matmul/split_k_gemm.py, size: 4912, sha256: 5723f8b3bf546b3c40a7938431c62a6619839ed2f1c0b34da2255abdaa08ecc5}
- {path: examples/normalization/README.md, size: 241, sha256: 49a82d0d0139ef3a94a2f8dbf542d4d43f53e4a8d544b2e0ebbc6ede6343b4b0}
- {path: examples/normalization/group_norm.py, size: 5652, sha256: a9528f0761585e418deea87bc04bab371546b58996beb478d69bd79ecb1034ba}
- {path: examples/pooling/README.md, size: 121, sha256: 40fdc802b2fadb85e0af3ae769de10297b910178f4c05eae5b290872781be68b}
- {path: examples/pooling/avgpool3d.py, size: 6780, sha256: 80bcecb612f89e9c9101ecc9719e20c105ae766f2e72d8d2e6e7b76abd4b9825}
- {path: examples/pooling/maxpool3d.py, size: 7427, sha256: fe02d70bdc8fb1becbc9d97142a16b5390f5e29c68d6e6d3854ce0e83f5c964d}
- {path: examples/scan/README.md, size: 116, sha256: e8ab09629693496fb3f4a2f8642ffdfc7fa4d9096761ca13ee7332220a210488}
- {path: examples/scan/cumsum_cumprod_blocking.py, size: 2186, sha256: 7efa2af50d5d42c2b462eb5a7c2325a3960499c3dd13887063e733a1b9d88f1a}
- {path: examples/tilegym_and_examples_guide.md, size: 3350, sha256: fea93616d05f87d58608138b074e6d84e3d376a6ce1fd6d72bc40930096533cf}
- {path: guidelines/01_implementation_lessons.md, size: 8262, sha256: 42b0f32ca7906b3681eb197ab775fbd5d97173a54b22ae90b1d5939471707b21}
- {path: guidelines/02_code_generation_rules.md, size: 10827, sha256: d3830c88e3aee27fef1caeb8ef5e51b467197c0906bb713b33c2db7223ad8b46}
- {path: guidelines/03_concepts.md, size: 4788, sha256: d44dce12d0119f963000a1733799d0bac9c1d447ff0e0436cc599f7386b8effc}
- {path: orchestration/analyzer_agent.md, size: 11971, sha256: 1121e3f8ad568f82523735eac875c26ca0ca66161a7efe8ab398a8065a899065}
- {path: orchestration/composer_agent.md, size: 11431, sha256: e9eed9a1b4e5857be8cb6d57f99f3e82b35a431c8d3d31060ec35851e5e887b5}
- {path: orchestration/kernel_agent.md, size: 7469, sha256: 409987fb7a1e3d4794ff88d3198c04c1e5f326f6742bd774df43e4422a9ed704}
- {path: orchestration/overview.md, size: 9953, sha256: d60f4b5bf68f5fbe5e381c631a45707f388813834cd47ef5039778c48d4f7d3c}
- {path: orchestration/workflow.md, size: 9138, sha256: fda004bfb6f4829bf2f24d33e8dcab72eee3a523d0e049e2aa06f6adf65d293b}
- {path: skill-card.md, size: 4070, sha256: 38381b2c0011c90b24c0eacc62f40c086cc378e7be21429b25c08d5a3c90d8f9}
- {path: skill.oms.sig, size: 12673, sha256: 2235655f6e3e748471b40628a66d7b29f8448482028a6ac28486642677056ba2}
- {path: torch-learner/examples/lstm_trace.md, size: 11444, sha256: 7577422ce54bc0b28fe5f96047045329d179c250196b3440a63708cfbade88fe}
- {path: torch-learner/references/1_pytorch_codebase_map.md, size: 9146, sha256: 6f32124f603c99acd385e42eb06901186f6818bda2128532f30cecdbaad80cf5}
- {path: torch-learner/references/2_dispatch_mechanism.md, size: 9075, sha256: d5f55ead4ef94fb9e137ce624e2ff910233921fcd654443c820a0f8603e6d67d}
- {path: torch-learner/references/3_tracing_strategies.md, size: 9024, sha256: d8846bbbe014161148708f2b7de59fb95d1d7154de42146c107e121e3cf16423}
- {path: torch-learner/references/4_language_layers.md, size: 13038, sha256: d7e9a0b1aaec6055940ad9b722fe1b5c7e6ca444baa50369da67c48b350c5319}
- {path: torch-learner/references/5_well_known_ops.md, size: 11439, sha256: dc08d2b3a296472a4c85a8452d9050e5674ef745780888d080fdc5be78506570}
- {path: torch-learner/tracing_workflow.md, size: 7417, sha256: 3b4f59d051bb30972ce496097cf38f2d5362698e4c22938c6de8b9ddfd92fe98}
risk:
  score: 89
  band: low
  rules: 4
  capabilities: [runs-commands, uses-network, writes-outside]
  combinations: []
  findings:
  - {rule: network-command, file: examples/tilegym_and_examples_guide.md, line: 25}
  - {rule: network-command, file: torch-learner/tracing_workflow.md, line: 60}
  - {rule: outside-write, file: torch-learner/tracing_workflow.md, line: 60}
  - {rule: shell-command, file: SKILL.md, line: 231}
  - {rule: shell-command, file: examples/tilegym_and_examples_guide.md, line: 27}
  - {rule: shell-command, file: orchestration/workflow.md, line: 170}
  - {rule: shell-command, file: torch-learner/references/1_pytorch_codebase_map.md, line: 31}
  - {rule: shell-command, file: torch-learner/references/2_dispatch_mechanism.md, line: 277}
  - {rule: shell-command, file: torch-learner/references/3_tracing_strategies.md, line: 16}
  - {rule: shell-command, file: torch-learner/references/4_language_layers.md, line: 356}
  - {rule: shell-command, file: torch-learner/tracing_workflow.md, line: 56}
  mentions: []
  unparsed:
  - {file: SKILL.md, line: 306}
  - {file: orchestration/composer_agent.md, line: 58}
  - {file: orchestration/composer_agent.md, line: 138}
  - {file: orchestration/composer_agent.md, line: 155}
  - {file: orchestration/composer_agent.md, line: 176}
  - {file: orchestration/composer_agent.md, line: 277}
  - {file: orchestration/composer_agent.md, line: 291}
  - {file: torch-learner/examples/lstm_trace.md, line: 36}
  - {file: torch-learner/references/2_dispatch_mechanism.md, line: 207}
  - {file: torch-learner/references/4_language_layers.md, line: 14}
