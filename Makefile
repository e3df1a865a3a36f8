# Short cuts. README.md has the plain commands for a machine without make.

PYTHON ?= python3
BIN := .venv/bin
INSTALL = $(BIN)/python -m pip install --quiet --disable-pip-version-check $(PINS)
# A notebook's cells share a kernel, so each file stays with one worker.
PYTEST = $(BIN)/python -m pytest --nbval --numprocesses 2 --dist loadscope

.PHONY: play test test-slow test-all test-lab lint bench notebooks

play: .venv/has-play
	$(BIN)/dragon-tavern $(ARGS)

# Every test is in one of two tiers: `test` or `test-slow`.
# In the files' own order the browser tests start first, so no worker is left with one at the end.
test: .venv/has-test
	$(PYTEST) -m "not slow" --no-loadscope-reorder $(ARGS)

test-slow: .venv/has-test
	$(PYTEST) -m slow $(ARGS)

test-all: .venv/has-test
	$(PYTEST) $(ARGS)

test-lab: .venv/has-test
	$(BIN)/python -m pytest tests/browser/test_lab.py $(ARGS)

lint: .venv/has-test
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/has-test
	$(BIN)/python -m tests.benchmarks $(ARGS)

notebooks: .venv/has-test
	$(BIN)/python -m tools.pictures
	$(BIN)/python -m tools.messages
	$(BIN)/python -m tools.rule_words
	$(BIN)/python -m tools.notebooks $(ARGS)
	$(if $(ARGS),,$(BIN)/python -m tools.homework)

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Python 3.11 or later is needed. Name one, as in: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv || { rm -f $@; exit 1; }

.venv/has-play: pyproject.toml | $(BIN)/python
	@echo "Installing into .venv. The first time takes a minute or two."
	$(INSTALL) --editable .
	@touch $@

.venv/has-test: pyproject.toml | $(BIN)/python
	$(INSTALL) --editable '.[test]'
	@touch .venv/has-play $@
