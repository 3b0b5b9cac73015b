# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: flagos-ai/kernelgen-flagos
name: kernelgen-flagos
summary: Has the hosted KernelGen service generate or tune Triton operators. It needs a token for that service.
category: writing-kernels
tags: [triton, nvidia, ascend, flaggems, vllm]
source:
  type: git
  url: https://github.com/flagos-ai/skills
  ref: null
  commit: e470f91f3f6e55efe108b822a7b6bbf818f6a99c
  path: skills/kernelgen-flagos
license: LicenseRef-Unknown
notices:
- {path: LICENSE, size: 11358, sha256: c95bae1d1ce0235ecccd3560b772ec1efb97f348a79f0fbe0a634f0c2ccefe2c}
checked: '2026-12-31'
digest: sha256:82cc607edd630d84e34c5cf90369f17234afd8b166965fba513d2392cdd7657d
signature:
  status: none
triggers: []
files:
- {path: LICENSE.txt, size: 11262, sha256: fd1cb8528ceb9aca4db0ea2088f784df8c17b2f92ab97929c2812792bf3b9d97}
- {path: README.md, size: 10949, sha256: 017f1013dcc2917b44968749899779a70cace87ff58169591022a2ff272e0bf5}
- {path: README_zh.md, size: 10329, sha256: edd03b4674f130c0e5d3bc81278bb64f42d5d9590f8fc2d2d2f0bd348b81ad8e}
- {path: SKILL.md, size: 8937, sha256: 50034c3959806c0fb30c3e013709e13aa7c98959a71519ddaac8812f2d41d445}
- {path: kernelgen-generate-for-flaggems.md, size: 49921, sha256: c157f0f1d545edf9bb56534a2210d571c30ccd3d77d8418da8a33f3cf968cd4c}
- {path: kernelgen-generate-for-vllm.md, size: 47983, sha256: c7ca5a6adadf9d8c6d2a8959fe592d08f96c35abe319d24675ef637ff4dcb065}
- {path: kernelgen-generate.md, size: 50760, sha256: 8dd7d95bda68d4a83eeb77e2b73bb3ed7ff7e497fcea4e81ad31d1d6b284c316}
- {path: kernelgen-mcp-setup.md, size: 3788, sha256: 49cfa350c5436fd8203107c3fb6f8b802acdeeb03cd5f767ab77588f09dfd6ff}
- {path: kernelgen-optimize-for-flaggems.md, size: 30246, sha256: dcd7eef65325473a7b91295f408d16b46ba6396b4e9d60f080795726336b5ee8}
- {path: kernelgen-optimize-for-vllm.md, size: 35509, sha256: 85fb2f6aa8e2aaeedf194c845d944ae7efe3254bf2088a8fc98308fdce6e937c}
- {path: kernelgen-optimize.md, size: 21351, sha256: 0d43f5454f9a5ecd89de57334fada3366884b4183e08026e169c2edd92c9e75e}
- {path: kernelgen-specialize-for-flaggems.md, size: 19340, sha256: 8bfaff66f620ae6c90aca6b6645bd64e64d025146a2dd83e24afb8ebd1153b94}
- {path: kernelgen-specialize.md, size: 18556, sha256: 5f157f13ba4aa6dbe03b984f4bab413a7386369b86540919b204dc31b274c2e6}
- {path: kernelgen-submit-feedback.md, size: 12174, sha256: 41d792b8598f4b3d20b3c150547e426d752072a0cc9dc08ff05df246228540a5}
risk:
  score: 80
  band: low
  rules: 4
  capabilities: [runs-commands, installs-software, uses-network, sends-data]
  combinations: []
  findings:
  - {rule: network-command, file: README_zh.md, line: 41}
  - {rule: network-command, file: kernelgen-generate-for-flaggems.md, line: 1080}
  - {rule: network-command, file: kernelgen-generate-for-vllm.md, line: 113}
  - {rule: network-command, file: kernelgen-generate-for-vllm.md, line: 1071}
  - {rule: network-command, file: kernelgen-generate.md, line: 1088}
  - {rule: network-command, file: kernelgen-generate.md, line: 1095}
  - {rule: network-command, file: kernelgen-submit-feedback.md, line: 185}
  - {rule: network-command, file: kernelgen-submit-feedback.md, line: 197}
  - {rule: network-command, file: kernelgen-submit-feedback.md, line: 290}
  - {rule: package-install, file: kernelgen-generate-for-flaggems.md, line: 138}
  - {rule: package-install, file: kernelgen-generate-for-flaggems.md, line: 139}
  - {rule: package-install, file: kernelgen-generate-for-flaggems.md, line: 140}
  - {rule: package-install, file: kernelgen-generate-for-flaggems.md, line: 141}
  - {rule: package-install, file: kernelgen-generate-for-flaggems.md, line: 142}
  - {rule: package-install, file: kernelgen-generate-for-flaggems.md, line: 143}
  - {rule: package-install, file: kernelgen-generate-for-flaggems.md, line: 144}
  - {rule: package-install, file: kernelgen-generate-for-flaggems.md, line: 158}
  - {rule: package-install, file: kernelgen-generate-for-vllm.md, line: 113}
  - {rule: package-install, file: kernelgen-generate-for-vllm.md, line: 114}
  - {rule: package-install, file: kernelgen-generate-for-vllm.md, line: 115}
  - {rule: package-install, file: kernelgen-generate-for-vllm.md, line: 116}
  - {rule: package-install, file: kernelgen-generate-for-vllm.md, line: 117}
  - {rule: package-install, file: kernelgen-generate-for-vllm.md, line: 1114}
  - {rule: package-install, file: kernelgen-generate.md, line: 111}
  - {rule: package-install, file: kernelgen-generate.md, line: 112}
  - {rule: package-install, file: kernelgen-generate.md, line: 113}
  - {rule: package-install, file: kernelgen-generate.md, line: 1160}
  - {rule: package-install, file: kernelgen-optimize-for-flaggems.md, line: 158}
  - {rule: package-install, file: kernelgen-optimize-for-flaggems.md, line: 186}
  - {rule: package-install, file: kernelgen-optimize-for-vllm.md, line: 42}
  - {rule: package-install, file: kernelgen-optimize-for-vllm.md, line: 161}
  - {rule: package-install, file: kernelgen-optimize-for-vllm.md, line: 241}
  - {rule: package-install, file: kernelgen-optimize-for-vllm.md, line: 247}
  - {rule: package-install, file: kernelgen-optimize.md, line: 95}
  - {rule: package-install, file: kernelgen-optimize.md, line: 158}
  - {rule: package-install, file: kernelgen-optimize.md, line: 163}
  - {rule: package-install, file: kernelgen-optimize.md, line: 168}
  - {rule: package-install, file: kernelgen-specialize-for-flaggems.md, line: 500}
  - {rule: package-install, file: kernelgen-specialize-for-flaggems.md, line: 688}
  - {rule: publish, file: kernelgen-generate.md, line: 1088}
  - {rule: shell-command, file: kernelgen-generate-for-flaggems.md, line: 130}
  - {rule: shell-command, file: kernelgen-generate-for-vllm.md, line: 57}
  - {rule: shell-command, file: kernelgen-generate.md, line: 74}
  - {rule: shell-command, file: kernelgen-optimize-for-flaggems.md, line: 86}
  - {rule: shell-command, file: kernelgen-optimize-for-vllm.md, line: 42}
  - {rule: shell-command, file: kernelgen-optimize.md, line: 51}
  - {rule: shell-command, file: kernelgen-specialize-for-flaggems.md, line: 212}
  - {rule: shell-command, file: kernelgen-specialize.md, line: 127}
  - {rule: shell-command, file: kernelgen-submit-feedback.md, line: 80}
  - {rule: shell-grant, file: SKILL.md, line: 18}
  - {rule: spawns-process, file: kernelgen-generate-for-flaggems.md, line: 821}
  - {rule: spawns-process, file: kernelgen-generate-for-flaggems.md, line: 827}
  - {rule: spawns-process, file: kernelgen-generate-for-vllm.md, line: 97}
  - {rule: spawns-process, file: kernelgen-generate-for-vllm.md, line: 787}
  - {rule: spawns-process, file: kernelgen-generate.md, line: 763}
  - {rule: spawns-process, file: kernelgen-generate.md, line: 770}
  mentions:
  - {rule: shell-command, file: kernelgen-generate-for-flaggems.md, line: 1073}
  - {rule: shell-command, file: kernelgen-generate-for-vllm.md, line: 1064}
  - {rule: shell-command, file: kernelgen-generate.md, line: 1072}
  unparsed:
  - {file: kernelgen-generate-for-flaggems.md, line: 75}
  - {file: kernelgen-generate-for-flaggems.md, line: 89}
  - {file: kernelgen-generate-for-flaggems.md, line: 458}
  - {file: kernelgen-generate-for-flaggems.md, line: 481}
  - {file: kernelgen-generate-for-flaggems.md, line: 536}
  - {file: kernelgen-generate-for-flaggems.md, line: 567}
  - {file: kernelgen-generate-for-flaggems.md, line: 617}
  - {file: kernelgen-generate-for-flaggems.md, line: 660}
  - {file: kernelgen-generate-for-flaggems.md, line: 775}
  - {file: kernelgen-generate-for-flaggems.md, line: 788}
  - {file: kernelgen-generate-for-vllm.md, line: 406}
  - {file: kernelgen-generate-for-vllm.md, line: 472}
  - {file: kernelgen-generate-for-vllm.md, line: 525}
  - {file: kernelgen-generate-for-vllm.md, line: 602}
  - {file: kernelgen-generate-for-vllm.md, line: 721}
  - {file: kernelgen-generate-for-vllm.md, line: 830}
  - {file: kernelgen-generate.md, line: 547}
  - {file: kernelgen-generate.md, line: 620}
  - {file: kernelgen-generate.md, line: 678}
  - {file: kernelgen-optimize-for-vllm.md, line: 565}
  - {file: kernelgen-optimize-for-vllm.md, line: 581}
  - {file: kernelgen-optimize-for-vllm.md, line: 605}
  - {file: kernelgen-optimize-for-vllm.md, line: 648}
  - {file: kernelgen-optimize-for-vllm.md, line: 667}
  - {file: kernelgen-optimize-for-vllm.md, line: 694}
  - {file: kernelgen-optimize-for-vllm.md, line: 698}
  - {file: kernelgen-optimize-for-vllm.md, line: 711}
  - {file: kernelgen-optimize-for-vllm.md, line: 723}
  - {file: kernelgen-optimize-for-vllm.md, line: 732}
  - {file: kernelgen-specialize-for-flaggems.md, line: 418}
  - {file: kernelgen-specialize-for-flaggems.md, line: 656}
  - {file: kernelgen-specialize.md, line: 200}
