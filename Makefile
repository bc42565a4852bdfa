# `make serve` and `make test` do all their own set-up. Pass options on with ARGS="...".

VENV := .venv
BIN := $(VENV)/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check
UV ?= uv
LOCK := $(UV) pip compile --quiet --system-certs --universal --python-version 3.11 \
	--no-header --no-annotate

# Where scripts/ensure-redis.sh puts a Redis from conda-forge.
REDIS_PREFIX := $(CURDIR)/.referee/redis
# The same for Node. It goes first on PATH, as it may stand in for one that is too old.
NODE_PREFIX := $(CURDIR)/.referee/node
# And for a JDK.
JAVA_PREFIX := $(CURDIR)/.referee/java
export PATH := $(NODE_PREFIX)/bin:$(JAVA_PREFIX)/bin:$(PATH):$(REDIS_PREFIX)/bin
# And for the languages of docs/clients.md.
GO_PREFIX := $(CURDIR)/.referee/go
DART_PREFIX := $(CURDIR)/.referee/dart
KOTLIN_PREFIX := $(CURDIR)/.referee/kotlin
export PATH := $(GO_PREFIX)/bin:$(DART_PREFIX)/bin:$(KOTLIN_PREFIX)/libexec/kotlin/bin:$(PATH)
FIREFOX_PREFIX := $(CURDIR)/.referee/firefox
export PATH := $(FIREFOX_PREFIX)/bin:$(PATH)

# The tests start hundreds of processes, which should share their bytecode.
PYTEST := PYTHONDONTWRITEBYTECODE= $(BIN)/python -m pytest --numprocesses 3 --dist worksteal

.PHONY: serve test test-interpreted test-peers toolchains offline image node fuzz bench compile lint lock clean
.NOTPARALLEL:

serve: $(VENV)/.installed
	@test -n "$$REFEREE_REDIS_URL" || sh scripts/ensure-redis.sh "$(REDIS_PREFIX)" \
		|| echo "Going on without Redis: the rules work, the AI does not." >&2
	@exec $(BIN)/python -m referee serve --compile $(ARGS)

test: $(VENV)/.installed-dev compile
	@sh scripts/ensure-redis.sh "$(REDIS_PREFIX)"
	$(PYTEST) --numprocesses 4 $(ARGS)

test-interpreted: $(VENV)/.installed-dev
	REFEREE_BUILD=interpreted $(PYTEST) tests/conformance

# What needs browsers, other languages or large packages.
test-peers: toolchains compile
	@$(INSTALL) --no-deps -r requirements-peers.lock
	$(PYTEST) --dist loadfile tests/peers $(ARGS)

toolchains: $(VENV)/.installed-dev tests/peers/clients/node_modules/.package-lock.json \
		offline/node_modules/.package-lock.json
	@sh scripts/ensure-browser.sh $(BIN)/python
	@sh scripts/ensure-redis.sh "$(REDIS_PREFIX)"
	@sh scripts/ensure-java.sh "$(JAVA_PREFIX)"
	@sh scripts/ensure-go.sh "$(GO_PREFIX)"
	@sh scripts/ensure-dart.sh "$(DART_PREFIX)"
	@sh scripts/ensure-kotlin.sh "$(KOTLIN_PREFIX)"
	@sh scripts/ensure-gson.sh
	@sh scripts/ensure-firefox.sh "$(FIREFOX_PREFIX)" || echo "Going on without Firefox." >&2
	@sh scripts/ensure-redis-versions.sh "$(CURDIR)/.referee/redis-versions"

# Builds dist/offline, for web views, browsers and Node.
offline: $(VENV)/.installed offline/node_modules/.package-lock.json
	@$(BIN)/python -m offline.build $(ARGS)

# BASE=... names another base image.
image:
	@sh scripts/try-image.sh $(BASE)

fuzz: $(VENV)/.installed-dev compile
	@sh scripts/ensure-redis.sh "$(REDIS_PREFIX)"
	FUZZ_ARGUMENTS=--max-examples=100 $(BIN)/python -m pytest -s tests/service -k schemathesis

bench: $(VENV)/.installed-dev compile
	@sh scripts/ensure-redis.sh "$(REDIS_PREFIX)"
	@$(INSTALL) --no-deps -r requirements-bench.lock
	@$(BIN)/python -m benchmarks $(ARGS)

# It asks the engines, not the files' dates. If compiling fails, they run interpreted.
compile: $(VENV)/.installed
	@test "$$REFEREE_BUILD" = interpreted \
		|| $(BIN)/python -c 'from referee import engines; exit(engines.BUILD != "compiled")' \
		|| { echo "Compiling the engines, which takes a minute or two"; \
			$(BIN)/python setup.py --quiet build_ext --inplace; }

lint: $(VENV)/.installed-dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

# Keeps the versions already locked where it can; ARGS=--upgrade moves them on.
lock:
	$(LOCK) $(ARGS) pyproject.toml --extra dev -o requirements-dev.lock
	$(LOCK) pyproject.toml -c requirements-dev.lock -o requirements.lock
	$(LOCK) pyproject.toml --extra bench -c requirements-dev.lock -o requirements-bench.lock
	$(LOCK) pyproject.toml --extra peers -c requirements-dev.lock -o requirements-peers.lock
	$(UV) run --no-project --python '>=3.11' scripts/build_requirements.py \
		| $(LOCK) - -c requirements-dev.lock -o requirements-build.lock

clean:
	rm -rf tests/peers/clients/node_modules offline/node_modules
	rm -rf $(VENV) .referee build dist *.egg-info
	find engines -name '*.so' -delete

node:
	@sh scripts/ensure-node.sh "$(NODE_PREFIX)"

%/node_modules/.package-lock.json: %/package-lock.json | node
	@echo "Installing the locked Node tools in $*"
	@cd $* && npm ci --loglevel=error --include=dev --ignore-scripts --no-audit --no-fund

$(BIN)/pip:
	@sh scripts/create-venv.sh $(VENV)

$(VENV)/.installed: pyproject.toml requirements.lock requirements-build.lock | $(BIN)/pip
	@echo "Installing Referee and its locked dependencies in $(VENV)"
	@$(INSTALL) --no-deps -r requirements.lock -r requirements-build.lock
	@REFEREE_BUILD=interpreted $(INSTALL) --no-deps --no-build-isolation --editable .
	@touch $@

$(VENV)/.installed-dev: requirements-dev.lock $(VENV)/.installed
	@echo "Installing the locked development tools in $(VENV)"
	@$(INSTALL) --no-deps -r requirements-dev.lock
	@touch $@
