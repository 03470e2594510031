PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
SOURCE := src adapters reference suites tools

.PHONY: install matrix test lint bench wheelhouse

# Compiled here, since under PYTHONDONTWRITEBYTECODE each of the tests' thousand processes would do it again.
install: $(VENV)/.installed
	@$(BIN)/python -m compileall -q $(SOURCE)

$(VENV)/.installed: pyproject.toml constraints.txt
	$(PYTHON) -m venv $(VENV)
	$(BIN)/python -m pip install --quiet --constraint constraints.txt --editable '.[torch,paddle,jax,tensorflow-cpu,dev]'
	@touch $@

matrix: install
	$(BIN)/pytest --framework=torch,paddle,jax,tensorflow --level=smoke -n 2

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy $(SOURCE)
	$(BIN)/lint-imports

test: lint test-examples
	$(BIN)/pytest tests -n 2
	$(MAKE) --no-print-directory matrix

bench: install
	$(BIN)/python benchmarks/throughput.py
	$(BIN)/python benchmarks/scale.py

# For a machine with no network: PYTHON_VERSION and PLATFORM are that machine's, and WITH="numpy scipy" adds those two.
wheelhouse:
	$(PYTHON) tools/wheelhouse.py --python-version="$(PYTHON_VERSION)" --platform $(PLATFORM) --with $(WITH)

include nightly.mk examples/examples.mk
