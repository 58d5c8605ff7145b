PYTHON ?= python3
VENV ?= .venv
BIN = $(VENV)/bin
BIOME = @biomejs/biome@2.6.11

.PHONY: run test lint bench lock

run: $(VENV)/.run  ## Serve the site. Pass options with ARGS="--port 9000".
	$(BIN)/python manage.py serve $(ARGS)

test: $(VENV)/.dev  ## Run the tests. Pass options with ARGS="-k streak".
	PYTHONWARNDEFAULTENCODING=1 $(BIN)/python -m pytest -n auto --maxprocesses 4 $(ARGS)

lint: $(VENV)/.dev  ## Check style, types and migrations. Needs Node.js.
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	npx --yes $(BIOME) lint --error-on-warnings
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python manage.py makemigrations --check --dry-run

bench: $(VENV)/.run  ## Measure speed. Needs wrk. Pass options with ARGS="--help".
	$(BIN)/python -m benchmark $(ARGS)

lock:  ## Pin the requirements files again after a change to pyproject.toml. Needs uv.
	uv pip compile --quiet --universal --python-version 3.11 --no-annotate \
		--custom-compile-command "make lock" pyproject.toml -o requirements.txt
	uv pip compile --quiet --universal --python-version 3.11 --no-annotate --extra dev \
		--custom-compile-command "make lock" -c requirements.txt pyproject.toml -o requirements-dev.txt

$(VENV)/.created:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Word Chain needs Python 3.11 or later. Try: make PYTHON=python3.12")'
	$(PYTHON) -m venv $(VENV)
	@touch $@

$(VENV)/.run: requirements.txt | $(VENV)/.created
	$(BIN)/python -m pip install --disable-pip-version-check -r $<
	@touch $@

$(VENV)/.dev: requirements-dev.txt | $(VENV)/.created
	$(BIN)/python -m pip install --disable-pip-version-check --quiet -r $<
	@touch $@
