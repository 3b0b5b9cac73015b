# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: NVIDIA/tilegym-converting-cutile-to-triton
name: tilegym-converting-cutile-to-triton
summary: Ports cuTile kernels to Triton, with five kernels shown in both.
category: porting
tags: [cutile, triton]
source:
  type: git
  url: https://github.com/NVIDIA/skills
  ref: null
  commit: 7149a886d50da8db72cdc1f20ff01cefeadfe6a9
  path: skills/tilegym-converting-cutile-to-triton
license: CC-BY-4.0 AND Apache-2.0
notices:
- {path: LICENSE-APACHE, size: 11432, sha256: 4f321b887d0350e672e06c8a8bc85cff17ee2d1f3c360617079041ceee324c81}
- {path: LICENSE-CC-BY-4.0, size: 18731, sha256: 8aca1bec720ca7a68f5e6a13e61eed6ca21c3925db15620bc39878be250af846}
checked: '2026-12-31'
digest: sha256:8de87fa74288d2e7cc8383716a3f8243aedef0f46faa840f1accdc1e142e7f40
signature:
  status: verified
  signer: NVIDIA Agent Skills Signing 001 (NVIDIA Corporation)
  root: sha256:6f1bb875b77aea3fc878a7a3237497235c53657601375c0ef4bdcde69e843782
  expires: '2028-04-22'
triggers: []
files:
- {path: BENCHMARK.md, size: 3878, sha256: a79f9a6bd84eb594f29c82372faa72eb5214467d8332a4629cf1e855673dda7e}
- {path: SKILL.md, size: 17062, sha256: 1eeb791c6eb9fa50a4acd7b8807084da3d27663fa9e3bff806a45802c9f9375e}
- {path: evals/evals.json, size: 5399, sha256: 2ac6335cc77833f1eece1f08a5d8f766ad56bb5776a4079a428164d8b05a0ccf}
- {path: examples/01_vector_add/cutile_kernel.py, size: 3862, sha256: 4211ccba262b6ae63dc244100b428e9c0a1cb14b03d5ebc18a48d2bf6b53268f}
- {path: examples/01_vector_add/triton_kernel.py, size: 3395, sha256: ee1f4866071b05bba75969ef26b61bbb7b8bf47414b6b2d40c591c2c12b015ef}
- {path: examples/02_softmax/cutile_kernel.py, size: 5004, sha256: 99e92d91556deb9c8fe2314c07c6a483f510b0395da897f50b49781d8ae530fc}
- {path: examples/02_softmax/triton_kernel.py, size: 8872, sha256: 3eebff02c3655c9582d1d89a2c543e42f73d215ef52275ab94521b50dca165c0}
- {path: examples/03_layernorm/cutile_kernel.py, size: 10818, sha256: 45ae30772e0bd0b65064c5ccbb00a4ad730722b46cd2a3aebef51ab0965f619e}
- {path: examples/03_layernorm/triton_kernel.py, size: 12036, sha256: a44274f98850ae1fbe636efe765e09fe616a8a07946c308f6242a286d4a2cf63}
- {path: examples/04_matmul/cutile_kernel.py, size: 6957, sha256: e8320c259987e777c1772287d578b58872dd431a3c06b279b7ad3ea8e2e3e4ed}
- {path: examples/04_matmul/triton_kernel.py, size: 13640, sha256: 0f68bf9e620c60224c07abbeac2c846f9ff606b3c558de3e84be17d481426f4c}
- {path: examples/05_attention/cutile_kernel.py, size: 8011, sha256: e0d6a6843de8e0ee2afbc61261983040fdf5829f8397870b0f1d616dcf2511a7}
- {path: examples/05_attention/triton_kernel.py, size: 17945, sha256: d22806246f8a20ef0e5914e8eba8e3f4d3d766d263f25641f83a2370ab0a28af}
- {path: references/api-mapping.md, size: 17281, sha256: d5a0390d4fa9d93305aee4fc0ac630c97ef7e2c287f13dbbdd03f81c1115e0b5}
- {path: references/debugging.md, size: 11686, sha256: 4a535331bea6dad1b141c4de9cb8dd7cad9d1ba24f091ec78a33cbd8d0961a4c}
- {path: references/gotchas.md, size: 4180, sha256: 7db2e03524a6490fabe72d11eaed241cdb9b4fa619cb342908c2888421d46e38}
- {path: references/harness-integration.md, size: 6476, sha256: 9faba4468e4988ac683035535aac170bdc503b06c465b592425bcf3665a69313}
- {path: references/optimization-strategy.md, size: 7999, sha256: dd3c9f00c68b84c04005340e31223468296678ba796999ca0ef55c05339744b2}
- {path: references/optimizing-reference.md, size: 24007, sha256: cee20688b3f7651b18813aa87debdf6fa5e0022ce1cd07e6394a21a70e8d226a}
- {path: references/performance-gotchas.md, size: 2375, sha256: 41f63ea6c3ca542ca8abe7deb17fc4e37ba73818f9576013e47ee5307d5ee842}
- {path: skill-card.md, size: 4359, sha256: f4b9d02530f35d8e8860bcfea49e942e97b4fd93c54993ccba781bec7e413cf1}
- {path: skill.oms.sig, size: 9577, sha256: cf93fdf3a7421312c57098a92fc15592aff12b35cbd94484f4ee00e40f63fc00}
- {path: translations/advanced-patterns.md, size: 8117, sha256: a729ecd2e2e915b6c66b97a33110b6f8a91a8154126f652f6d8e7f403f652f7a}
- {path: translations/file-structure.md, size: 3119, sha256: 4f3a2b17aa6a9e136573d7767bdc9a853aa0a393fa3ac4284027e459e4681ccd}
- {path: translations/workflow.md, size: 26722, sha256: d60932e752b939b7fc46c1538b6081589178771f597236a3c50a0f5a7eace8df}
risk:
  score: 97
  band: low
  rules: 4
  capabilities: [runs-commands]
  combinations: []
  findings:
  - {rule: shell-command, file: SKILL.md, line: 42}
  - {rule: shell-command, file: references/debugging.md, line: 70}
  - {rule: shell-command, file: references/harness-integration.md, line: 53}
  - {rule: shell-command, file: references/optimizing-reference.md, line: 527}
  - {rule: shell-command, file: translations/file-structure.md, line: 54}
  - {rule: shell-command, file: translations/workflow.md, line: 39}
  - {rule: shell-grant, file: SKILL.md, line: 6}
  mentions: []
  unparsed:
  - {file: references/api-mapping.md, line: 263}
  - {file: references/api-mapping.md, line: 273}
  - {file: references/api-mapping.md, line: 330}
  - {file: references/debugging.md, line: 44}
  - {file: references/debugging.md, line: 149}
  - {file: references/debugging.md, line: 157}
  - {file: references/debugging.md, line: 167}
  - {file: references/optimizing-reference.md, line: 31}
  - {file: references/optimizing-reference.md, line: 122}
  - {file: references/optimizing-reference.md, line: 324}
  - {file: references/optimizing-reference.md, line: 402}
  - {file: translations/file-structure.md, line: 64}
  - {file: translations/workflow.md, line: 161}
  - {file: translations/workflow.md, line: 260}
  - {file: translations/workflow.md, line: 376}
  - {file: translations/workflow.md, line: 412}
  - {file: translations/workflow.md, line: 538}
  - {file: translations/workflow.md, line: 585}
  - {file: translations/workflow.md, line: 607}
