# yaml-language-server: $schema=../../../listing.schema.json
schema: 1
id: flagos-ai/tle-developer-flagos
name: tle-developer-flagos
summary: A workflow for kernels in TLE, FlagOS's extension of Triton, and for changes to its compiler.
category: writing-kernels
tags: [triton, nvidia, tle]
source:
  type: git
  url: https://github.com/flagos-ai/skills
  ref: null
  commit: e470f91f3f6e55efe108b822a7b6bbf818f6a99c
  path: skills/tle-developer-flagos
license: LicenseRef-Unknown
notices:
- {path: LICENSE, size: 11358, sha256: c95bae1d1ce0235ecccd3560b772ec1efb97f348a79f0fbe0a634f0c2ccefe2c}
checked: '2026-12-31'
digest: sha256:87fa878ed7db35bb41e4b97896bba7d11bf5d01dc10dea21a7c49d33e75cfa6b
signature:
  status: none
triggers: []
files:
- {path: LICENSE.txt, size: 11262, sha256: fd1cb8528ceb9aca4db0ea2088f784df8c17b2f92ab97929c2812792bf3b9d97}
- {path: README.md, size: 1994, sha256: 52672b1516e397a1e9bc63ca8aa867648076dc04ebd9f03f3d06dcb2371d6d50}
- {path: README_zh.md, size: 2421, sha256: 2572fca9068d6b1842b0bf55224cea1e05ff6a7377730ed7a98df860e4c9164e}
- {path: SKILL.md, size: 3198, sha256: 8de9af15e713ee8862c4c259c810fd7d971310594a5cfbc4f8d8dd8fec36adb6}
- {path: agents/openai.yaml, size: 867, sha256: 2e0f877c571b6cae9b193222463bf5a14e15f63756228b73df2c71f1a370ac04}
- {path: references/tle-sources.md, size: 12102, sha256: a84b5de38329ceeaa85e0db30e5a20466c71913b6f52938076d5806ccc40f91c}
- {path: references/workflow-templates.md, size: 3968, sha256: 5d61d506ac42b80f7c042b8c3e199271047022714fcec65b8bddd6c860c5fac5}
risk:
  score: 97
  band: low
  rules: 4
  capabilities: [runs-commands]
  combinations: []
  findings:
  - {rule: shell-command, file: references/tle-sources.md, line: 31}
  mentions: []
  unparsed: []
