# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: NVIDIA/tilegym-cutile-autotuning
name: tilegym-cutile-autotuning
summary: Choosing search spaces for cuTile's autotuner, with fixed and tuned versions of three kernels.
category: tuning
tags: [cutile, autotuning]
source:
  type: git
  url: https://github.com/NVIDIA/skills
  ref: null
  commit: 7149a886d50da8db72cdc1f20ff01cefeadfe6a9
  path: skills/tilegym-cutile-autotuning
license: CC-BY-4.0 AND Apache-2.0
notices:
- {path: LICENSE-APACHE, size: 11432, sha256: 4f321b887d0350e672e06c8a8bc85cff17ee2d1f3c360617079041ceee324c81}
- {path: LICENSE-CC-BY-4.0, size: 18731, sha256: 8aca1bec720ca7a68f5e6a13e61eed6ca21c3925db15620bc39878be250af846}
checked: '2026-12-31'
digest: sha256:11bfdfb59db502b220f8588804d493451d5998ce2737e7aaa8e7658323c1367e
signature:
  status: verified
  signer: NVIDIA Agent Skills Signing 001 (NVIDIA Corporation)
  root: sha256:6f1bb875b77aea3fc878a7a3237497235c53657601375c0ef4bdcde69e843782
  expires: '2028-04-22'
triggers: []
files:
- {path: BENCHMARK.md, size: 5399, sha256: 9bdd8067dbca9e9d06309777bfb034f2517d164a851dfe2a1ad06302835fb57f}
- {path: SKILL.md, size: 18703, sha256: f6ec77fb83a032497735ef41c90a370d7c9261d6ee413c590f289caf805de8af}
- {path: assets/examples/01_rmsnorm_occupancy_only/autotuned_launch.py, size: 8084, sha256: 49fc8ab77d7797bb2cfacb46d215b1ba2acf5b3ff8b76ac4bc8f963c27a4a1e8}
- {path: assets/examples/01_rmsnorm_occupancy_only/fixed_launch.py, size: 5736, sha256: e057854b7bdd32f1e626915398e40cf0cad0002a778dd790ef4432dc2836c9ca}
- {path: assets/examples/02_matmul_full_search/autotuned_launch.py, size: 9659, sha256: 1109270e0ab42b20829fcfa71b41db979c9c020ff0dc7f275ef3fb4f855d16b4}
- {path: assets/examples/02_matmul_full_search/fixed_launch.py, size: 5559, sha256: 0b1573e764ab3b2ff52ec12f3898d0db6a8129b645fbbee948e651ce3643e663}
- {path: assets/examples/03_rope_inplace_splitbuffer/autotuned_launch.py, size: 11536, sha256: b9f43806c2135800b6079cf7dd9c4fd4dca088f44dc6191098f095260c9f3d9a}
- {path: assets/examples/03_rope_inplace_splitbuffer/fixed_launch.py, size: 7724, sha256: ceaf66920132a534516b55cb0c9bf902325e0fbc3c0a097e7583525d1541e4ac}
- {path: evals/evals.json, size: 5405, sha256: 5658752326b9996d0b133f0d2304c7c8761fde005249a9d8274308dea5be564f}
- {path: references/api-reference.md, size: 8005, sha256: f9c847583635e85aeed331bd374a1db29f604d6ca24e4160a8550afb3d0e49a1}
- {path: references/hardware-constraints.md, size: 11402, sha256: 4e03081eac40539c1d6a45137f8da4f988006eda39a77ed27d8d2d83a291f7a7}
- {path: references/kernel-type-templates.md, size: 51640, sha256: ed0fc7dbad5ab0f4e0aa80e7e8b581d6370d135039379109f2e5490e687583f2}
- {path: references/parameter-space-design.md, size: 11164, sha256: a3a284d14ae2175c9dfc9195e2cb32fb4dbcf4da4a77e2a81a03fe5b23b412cd}
- {path: references/pitfalls.md, size: 5584, sha256: f7d95cdbee9cd0943780d8269f259322a58e94cf0cba33eef1c4661d5a99d7b0}
- {path: references/search-strategies.md, size: 9024, sha256: fe47e39de3c77a42c12f9323fdc528324160deb557e7740a0679a2f1c12885ae}
- {path: references/workflow.md, size: 17136, sha256: d380f5442e5253726a1c029b427367ce971b4d31811e29f86248cb7cda82deff}
- {path: skill-card.md, size: 4020, sha256: bc9520a1a5f8f308c4e094cf0d27dc9216a1d5676bca223f4cf06dbade567947}
- {path: skill.oms.sig, size: 7993, sha256: 553145b2463a99921a42e0efe02564c1ed47fd60cfe6da10961dce3e6c870b98}
risk:
  score: 97
  band: low
  rules: 4
  capabilities: [runs-commands]
  combinations: []
  findings:
  - {rule: shell-command, file: SKILL.md, line: 112}
  - {rule: shell-command, file: references/pitfalls.md, line: 70}
  - {rule: shell-command, file: references/search-strategies.md, line: 95}
  - {rule: shell-command, file: references/workflow.md, line: 24}
  mentions: []
  unparsed:
  - {file: references/api-reference.md, line: 8}
  - {file: references/api-reference.md, line: 25}
  - {file: references/api-reference.md, line: 45}
  - {file: references/api-reference.md, line: 113}
  - {file: references/kernel-type-templates.md, line: 867}
  - {file: references/parameter-space-design.md, line: 140}
