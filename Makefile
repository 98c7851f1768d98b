PYTHON ?= python3
BIN := .venv/bin
INSTALLED := .venv/.installed
LOWEST := .venv/lowest
export PATH := $(CURDIR)/$(BIN):$(PATH)

.PHONY: run test test-lowest lint install lock

run: $(INSTALLED)
	$(BIN)/snakemake --cores 16 all

test: $(INSTALLED)
	$(BIN)/pytest --numprocesses auto --dist loadfile

# The tests, with the oldest version of each library that pyproject.toml allows. TESTS chooses some.
test-lowest: $(INSTALLED)
	$(BIN)/uv venv --quiet --clear --python $(BIN)/python $(LOWEST)
	$(BIN)/uv pip compile --quiet --resolution lowest-direct --output-file $(LOWEST)/pins.txt pyproject.toml
	$(BIN)/uv pip install --quiet --python $(LOWEST) --constraint $(LOWEST)/pins.txt --editable '.[dev]' pip
	$(LOWEST)/bin/pytest $(TESTS)

lint: $(INSTALLED)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache

install: $(INSTALLED)

$(INSTALLED): pyproject.toml requirements.lock
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --no-deps --requirement requirements.lock
	$(BIN)/python -m pip install --quiet --no-deps --no-build-isolation --editable .
	touch $@

lock:
	$(BIN)/uv pip compile --quiet --universal --python-version 3.11 --extra dev --no-header --no-annotate \
		--output-file requirements.lock pyproject.toml
