PYTHON ?= python3
PUZZLE ?= puzzles/hungry_snakes/three-fights.yaml
BIN := .venv/bin

.PHONY: solve serve test test-slow test-firefox lint lint-page format docs lock wheel-check

solve: .venv/installed
	$(BIN)/snakeasp solve $(PUZZLE)

serve: .venv/installed-web
	$(BIN)/snakeasp serve $(PUZZLE) $(SERVE_OPTIONS)

test: .venv/installed-dev
	$(BIN)/pytest -n auto --dist worksteal -q -m 'not slow' $(TEST_OPTIONS)

test-slow: .venv/installed-dev
	$(BIN)/pytest -n auto --dist worksteal -q -m slow $(TEST_OPTIONS)

test-firefox: .venv/installed-dev
	SNAKEASP_BROWSER=firefox $(BIN)/pytest -q tests/web/test_gestures.py $(TEST_OPTIONS)

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy snakeasp benchmarks docs/make
	$(BIN)/lint-imports --no-cache --no-logo

lint-page:
	bash .ci/check-page

format: .venv/installed-dev
	$(BIN)/ruff check --fix-only .
	$(BIN)/ruff format .

docs: .venv/installed
	$(BIN)/python -m docs.make.manual docs
	$(BIN)/python -m docs.make.gallery docs

lock: .venv/installed
	$(BIN)/python -m snakeasp.rules.loading.lock

wheel-check: .venv/installed-dev
	PYTHON=$(abspath $(BIN)/python) bash .ci/check-wheel

.venv/installed: pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 10))' || \
		{ echo 'snakeasp needs Python 3.10 or later; name one, as in: make solve PYTHON=python3.12'; exit 1; }
	$(PYTHON) -m venv --clear .venv
	$(BIN)/pip install --quiet --editable .
	$(BIN)/python -m compileall -q snakeasp
	touch $@

.venv/installed-web: .venv/installed
	$(BIN)/pip install --quiet --editable '.[web,png]'
	touch $@

.venv/installed-dev: .venv/installed
	$(BIN)/pip install --quiet --editable '.[dev]'
	touch $@
