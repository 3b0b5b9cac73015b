site_name: skillcat
site_description: Agent Skills for GPU kernels, with evidence of what they can do to your machine and how their kernels run.
# MkDocs' default would erase site/, which holds source code.
site_dir: build/site

theme:
  name: material

hooks:
  - hooks.py

extra:
  catalog:
    owner: skillcat
    signing_roots:
      # NVIDIA Agent Capabilities CA: nv-agent-root-cert.pem in github.com/NVIDIA/skills.
      - sha256:6f1bb875b77aea3fc878a7a3237497235c53657601375c0ef4bdcde69e843782

# The manual. The catalog's own tabs come before it.
nav:
  - Using skills:
      - searching.md
      - installing.md
      - skill-page.md
      - badges.md
  - Checking skills:
      - validating.md
      - policy.md
      - checks.md
      - scoring.md
      - rules.md
      - signatures.md
      - licences.md
  - Running kernels:
      - checking.md
      - writing.md
      - kernels.md
      - finding-examples.md
      - binding.md
      - workloads.md
      - measuring.md
      - fleet.md
  - Keeping a catalog:
      - catalog.md
      - site.md
      - publishing.md
      - commands.md
      - formats.md
  - The project:
      - architecture.md
      - performance.md
