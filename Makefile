PYTHON ?= python3
BIN := .venv/bin

.PHONY: run demo test lint screenshots bench

run: .venv/.has-base
	@$(BIN)/uno-bot run

demo: .venv/.has-demo
	@$(BIN)/uno-bot demo

test: .venv/.has-dev
	$(BIN)/pytest -n auto -q -rfEs

lint: .venv/.has-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

screenshots: .venv/.has-dev
	$(BIN)/python -m tests.screenshots

bench: .venv/.has-bench
	$(BIN)/python -m tests.benchmarks

$(BIN)/pip:
	$(PYTHON) -m venv .venv

# One stamp for each set of extras, so that a host never installs the test tools.
.venv/.has-%: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install --quiet --constraint constraints.txt --editable '.$(if $(filter base,$*),,[$*])'
	@touch $@
