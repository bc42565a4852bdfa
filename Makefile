# `make serve` and `make test` do all their own set-up. Pass options on with ARGS="...".

VENV := .venv
BIN := $(VENV)/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check
UV ?= uv
LOCK := $(UV) pip compile --quiet --system-certs --universal --python-version 3.11 \
	--no-header --no-annotate

# Where scripts/ensure-redis.sh puts a Redis from conda-forge.
REDIS_PREFIX := $(CURDIR)/.referee/redis
export PATH := $(PATH):$(REDIS_PREFIX)/bin

.PHONY: serve test lint lock clean
.NOTPARALLEL:

serve: $(VENV)/.installed
	@test -n "$$REFEREE_REDIS_URL" || sh scripts/ensure-redis.sh "$(REDIS_PREFIX)" \
		|| echo "Going on without Redis: the rules work, the AI does not." >&2
	@exec $(BIN)/referee serve $(ARGS)

test: $(VENV)/.installed-dev
	@sh scripts/ensure-redis.sh "$(REDIS_PREFIX)"
	$(BIN)/python -m pytest --numprocesses auto --maxprocesses 4 $(ARGS)

lint: $(VENV)/.installed-dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

# Keeps the versions already locked where it can; ARGS=--upgrade moves them on.
lock:
	$(LOCK) $(ARGS) pyproject.toml --extra dev -o requirements-dev.lock
	$(LOCK) pyproject.toml -c requirements-dev.lock -o requirements.lock
	$(UV) run --no-project --python '>=3.11' scripts/build_requirements.py \
		| $(LOCK) - -c requirements-dev.lock -o requirements-build.lock

clean:
	rm -rf $(VENV) .referee build dist *.egg-info

$(BIN)/pip:
	@sh scripts/create-venv.sh $(VENV)

$(VENV)/.installed: pyproject.toml requirements.lock requirements-build.lock | $(BIN)/pip
	@echo "Installing Referee and its locked dependencies in $(VENV)"
	@$(INSTALL) --no-deps -r requirements.lock -r requirements-build.lock
	@$(INSTALL) --no-deps --no-build-isolation --editable .
	@touch $@

$(VENV)/.installed-dev: requirements-dev.lock $(VENV)/.installed
	@echo "Installing the locked development tools in $(VENV)"
	@$(INSTALL) --no-deps -r requirements-dev.lock
	@touch $@
