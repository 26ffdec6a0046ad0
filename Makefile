PYTHON ?= python3
BIN := .venv/bin

.PHONY: run demo test test-long lint screenshots bench soak

run: .venv/.has-base
	@$(BIN)/uno-bot run

demo: .venv/.has-demo
	@$(BIN)/uno-bot demo

test: .venv/.has-dev
	$(BIN)/pytest -n auto --dist worksteal -q -rfEs

test-long: export UNO_TEST_LONG := 1
test-long: test

lint: .venv/.has-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

screenshots: .venv/.has-dev
	$(BIN)/python -m tests.screenshots

bench: .venv/.has-bench
	$(BIN)/python -m tests.benchmarks

soak: .venv/.has-dev
	$(BIN)/python -m tests.faults.soak

version_of = $(shell $(1) -c 'import sys; print(sys.version.split()[0])' 2>/dev/null)
new_enough = $(shell $(1) -c 'import sys; print("yes" if sys.version_info >= (3, 11) else "")' 2>/dev/null)
found = $(if $(call version_of,$(PYTHON)),is $(call version_of,$(PYTHON)),was not found)
too_old = uno-bot needs Python 3.11 or later, and $(PYTHON) $(found): install one and name it, \
	as in `make $(MAKECMDGOALS) PYTHON=python3.12`

# An environment whose Python is too old, or gone, is made again.
ifeq ($(call new_enough,$(BIN)/python),)
.PHONY: $(BIN)/pip
STALE := $(BIN)/pip
endif

$(BIN)/pip:
	$(if $(call new_enough,$(PYTHON)),,$(error $(too_old)))
	$(PYTHON) -m venv $(if $(STALE),--clear) .venv

# One stamp for each set of extras, so that a host never installs the test tools.
.venv/.has-%: pyproject.toml constraints.txt $(STALE) | $(BIN)/pip
	$(BIN)/pip install --quiet --constraint constraints.txt --editable '.$(if $(filter base,$*),,[$*])'
	@touch $@
