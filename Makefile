PYTHON ?= python3
BIN := .venv/bin
SOURCES := $(shell find vvsdk -name '*.py')

.PHONY: setup demo test lint

setup: .venv/installed .venv/kernels

demo: setup
	$(BIN)/vvsdk demo

test: .venv/tools .venv/kernels lint
	$(BIN)/pytest -n 2 --dist loadfile

lint: .venv/tools
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

.venv/installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable .
	touch $@

.venv/tools: .venv/installed
	$(BIN)/pip install --quiet --editable '.[dev]'
	touch $@

# numba's cache misses a change to a helper or constant that a kernel takes from another file.
.venv/kernels: $(shell grep -l 'vvsdk.jit' $(SOURCES)) vvsdk/jit.py | .venv/installed
	find vvsdk -name '*.nb[ic]' -delete
	touch $@
