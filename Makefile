PYTHON ?= python3
PORT ?= 8000
BIN := .venv/bin

TOOLS := $(CURDIR)/.venv/tools
CONDA_TOOL ?= $(shell command -v micromamba || command -v conda || true)

# The tests that import no PyTorch, compile nothing and open no browser.
QUICK := tests/analysis tests/search tests/skill tests/store tests/formats/test_schemas.py \
  tests/commands/test_validate.py tests/validators/discovery tests/validators/languages \
  tests/validators/model

.PHONY: serve check test lint tools generate

# The site is up before anything is fetched: a skill's listing is enough for its page. `serve` names
# any error that `validate` counts.
serve: .venv/.installed
	@$(BIN)/catalog validate | grep ' valid; ' || true
	$(BIN)/catalog serve --port $(PORT) $(if $(filter-out 0,$(OFFLINE)),,--sync)

check: lint
	$(BIN)/pytest --quiet $(QUICK)

# The tests start a thousand interpreters, which may be set not to keep their own bytecode. Ordered
# by their number of tests, the slowest files would come last and leave a core idle.
test: .venv/.dev-installed
	$(BIN)/python -m compileall -q catalog/skillcat validators kernels site
	PATH="$(TOOLS)/bin:$$PATH" $(BIN)/pytest --numprocesses=auto --maxprocesses=4 --dist=loadfile \
	  --no-loadscope-reorder

# The programs that some tests drive. Without them those tests skip, except in CI.
tools: | $(BIN)/python
	$(if $(CONDA_TOOL),,$(error These come from conda-forge: install micromamba or conda))
	"$(CONDA_TOOL)" create --yes --quiet --prefix "$(TOOLS)" --override-channels --channel conda-forge \
	  nodejs=22 powershell actionlint shellcheck gh geckodriver
	PATH="$(TOOLS)/bin:$$PATH" npm install --silent --global --prefix "$(TOOLS)" skills@1.7.4
	PATH="$(TOOLS)/bin:$$PATH" npm install --silent --no-package-lock --prefix tests/site

lint: .venv/.dev-installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# The schemas, the reference pages and the finder's ranking, which are written from the code.
generate: .venv/.installed
	$(BIN)/python -m skillcat.reference.schemas
	$(BIN)/python -m skillcat_validators.discovery > validators/skillcat_validators/kernels.schema.json
	$(BIN)/python -m skillcat_kernels.reference > docs/workloads.md
	$(BIN)/python -m skillcat.reference.checks > docs/checks.md
	$(BIN)/python -m skillcat.reference.rules > docs/rules.md
	$(BIN)/python -m skillcat.reference.commands > docs/commands.md
	cp catalog/skillcat/search/ranking.py skills/skill-finder/scripts/ranking.py

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "skillcat needs Python 3.11 or newer; set PYTHON.")'
	$(PYTHON) -m venv .venv

.venv/.installed: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	@touch $@

.venv/.dev-installed: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable '.[dev]'
	@touch $@ .venv/.installed
