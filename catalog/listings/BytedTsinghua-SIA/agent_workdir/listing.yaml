# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: BytedTsinghua-SIA/agent_workdir
name: agent_workdir
summary: CUDA-Agent's workspace, in which an agent has to beat torch.compile with a CUDA extension.
category: tuning
tags: [cuda, nvidia, pytorch]
source:
  type: git
  url: https://github.com/BytedTsinghua-SIA/CUDA-Agent
  ref: null
  commit: 473025c8af7878e928525138b5cb327d6bcdf9dd
  path: agent_workdir
license: null
notices: []
checked: '2026-12-31'
digest: sha256:02d1b697297b82c99590e0f54e87e883e9dcf7ce321e343002a96f3482bfcfef
signature:
  status: none
triggers: []
files:
- {path: SKILL.md, size: 13254, sha256: 3161860fb45dea51a688f3fe217ace664df6bd16808d8865824684a58a786d63}
- {path: binding.cpp, size: 356, sha256: 43da662b9aedb537a4cb2f04c57d92aeddbe018a9b5f7374ae28ec9bba0b3b62}
- {path: binding_registry.h, size: 1338, sha256: a829ca7d5de03049c439f30aa01f7f631c06418c31855cf19a67f23d69349e0f}
- {path: kernels/axpby.cu, size: 1222, sha256: 44a6b0ac7d98319e3d3aafc1fa3cb65e57375a4e2b0aac2c6d1028de292380f8}
- {path: kernels/axpby_binding.cpp, size: 1415, sha256: 90b24e3495c73a5884fb1d61384dab6a5ddd97ee74510692e3792822d3f0a3c9}
- {path: model.py, size: 524, sha256: f92e69573f45f2043b0d2c63032b554653a8b935dddf71f5d7fb6c3190926ecf}
- {path: model_new.py, size: 281, sha256: 2318132d3b21c6701aea6b84a6b64bab2fbf2756474153583454f8574449e3eb}
- {path: utils/__init__.py, size: 0, sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855}
- {path: utils/compile.py, size: 1894, sha256: 4bc806d8021fb430caebcffab3e32d5edc2b13abc8655544faa696fc7d699734}
- {path: utils/compile.sh, size: 229, sha256: 0707712752799cacc79930d3e5256994c13f511ea355e5346490d67e164af3d0}
- {path: utils/profiling.py, size: 3788, sha256: 5e6fdd564262a296bb51a6e5fe86e16c216717a43d453c4cc6104e55000a577b}
- {path: utils/verification.py, size: 3293, sha256: c47e6b0810766c49e2c68e10374aed2a54224f31fc8a399158c079f4b9e8312f}
risk:
  score: 88
  band: low
  rules: 4
  capabilities: [runs-commands, elevates]
  combinations: []
  findings:
  - {rule: bundled-script, file: utils/compile.py, line: 1}
  - {rule: bundled-script, file: utils/compile.sh, line: 1}
  - {rule: bundled-script, file: utils/profiling.py, line: 1}
  - {rule: bundled-script, file: utils/verification.py, line: 1}
  - {rule: runs-as-root, file: SKILL.md, line: 172}
  - {rule: runs-as-root, file: SKILL.md, line: 173}
  - {rule: runs-as-root, file: SKILL.md, line: 285}
  - {rule: runs-as-root, file: SKILL.md, line: 286}
  - {rule: runs-as-root, file: SKILL.md, line: 287}
  - {rule: shell-command, file: SKILL.md, line: 169}
  - {rule: shell-command, file: utils/compile.sh, line: 3}
  mentions: []
  unparsed:
  - {file: SKILL.md, line: 148}
omits: [frontmatter]
