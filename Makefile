PYTHON ?= python3
export PATH := $(CURDIR)/.venv/bin:$(PATH)
export DVC_NO_ANALYTICS := 1
BIN := .venv/bin
READY := .venv/.installed

.PHONY: install run test lint test-scale test-install test-gpu bench lock packaged tables

install: $(READY)

$(READY): pyproject.toml requirements.lock NOTICE
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --constraint requirements.lock --editable ".[dev]"
	touch $@

data:
	cp -R src/connote/corpora/sample data

run: $(READY) | data
	@# DVC refuses a git-ignored dvc.lock, and the hashes in it differ from machine to machine.
	git update-index --skip-worktree dvc.lock
	$(BIN)/dvc repro
	$(BIN)/connote analyze --model models:/connote-full@champion "Women are such bad drivers."

lint: $(READY)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/lint-imports --no-cache
	$(BIN)/mypy

# A file's tests share workspaces and servers, so they stay in one process.
test: lint
	OMP_NUM_THREADS=1 $(BIN)/pytest --numprocesses 2 --dist loadfile --no-loadscope-reorder

test-scale: $(READY)
	$(BIN)/pytest -m scale

# Downloads packages and models into empty environments, so it is not a part of `make test`.
test-install: $(READY)
	$(BIN)/pytest -m install

# Installs nothing, so it runs offline, on .venv if there is one and else on the machine's Python.
test-gpu:
	$(if $(wildcard $(BIN)/python),$(BIN)/python,$(PYTHON)) benchmarks/gpu.py

# Real posts and a real connote-full come from another workspace: make bench WORKSPACE=DIR
bench: $(READY) $(if $(WORKSPACE),,run)
	$(BIN)/python -m pip install --quiet --constraint requirements.lock --editable ".[bench]"
	$(BIN)/python benchmarks/interfaces.py "$(or $(WORKSPACE),.)"
	$(BIN)/python benchmarks/stages.py

# Replaces the model that ships in the package: make packaged FROM=DIR/artifacts/bundles/compact
packaged: $(READY)
	$(BIN)/connote analyze --model "$(FROM)" "A check that the bundle loads." > /dev/null
	grep -q '"name": "connote-compact"' "$(FROM)/manifest.json"
	rm -rf src/connote/packaged
	cp -R "$(FROM)" src/connote/packaged

# Writes the docs' tables of figures: make tables WORKSPACE=DIR [ARGS=--check|--list]
tables: $(READY)
	$(BIN)/python scripts/doc_tables.py "$(or $(WORKSPACE),$(error set WORKSPACE))" $(ARGS)

# Pins what is installed now. To upgrade a package, install the new version first.
lock:
	$(BIN)/python -m pip list --format freeze --exclude-editable --exclude pip \
		| sed 's/+cpu$$//' > requirements.lock
