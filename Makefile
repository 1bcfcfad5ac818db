PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt

.PHONY: run test lint format browser journeys bench webkit screenshots icons pins

run: .venv/app-installed
	$(BIN)/unshakable serve $(ARGS)

test: lint browser
	$(BIN)/pytest -n 2 --dist worksteal $(ARGS)

lint: .venv/dev-installed node_modules/.package-lock.json
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npx biome ci --error-on-warnings
	$(BIN)/actionlint

format: .venv/dev-installed node_modules/.package-lock.json
	$(BIN)/ruff check --fix-only .
	$(BIN)/ruff format .
	npx biome check --write

browser: .venv/dev-installed node_modules/.package-lock.json
	$(BIN)/python -m tools.browsers

# In the engine that UNSHAKABLE_BROWSER names: chromium, webkit or firefox.
journeys: browser
	$(BIN)/pytest -n 2 -m journey tests/e2e $(ARGS)

bench: browser
	$(BIN)/python -m tools.bench $(ARGS)

webkit: .venv/dev-installed
	$(BIN)/python -m tools.browsers webkit-driver
	xvfb-run --auto-servernum $(BIN)/pytest tests/webkit $(ARGS)

screenshots: browser
	$(BIN)/python -m tools.screenshots

icons: browser
	$(BIN)/python -m tools.icons

# Run after changing a version in pyproject.toml. Needs uv.
pins:
	uv pip compile pyproject.toml --extra dev --universal --python-version 3.11 \
		--no-header --no-annotate --no-emit-package pip --quiet -o constraints.txt

.venv/app-installed: pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(PIP) -e .
	touch $@

.venv/dev-installed: .venv/app-installed
	$(PIP) -e '.[dev]'
	touch $@

node_modules/.package-lock.json: package-lock.json
	npm ci --no-audit --no-fund
