# Every target first fetches the pinned tools it needs, and links them into .tools/. That takes only Python 3.11+.

PYTHON ?= python3
PYTEST_ARGS ?=
RUN := . ./scripts/activate &&
# Live tests spend much of their time waiting, so even two cores have work for three.
PYTEST := pytest --numprocesses=3 --dist=loadfile --no-loadscope-reorder

.PHONY: help synth sandbox test test-all quick drill lint format check snapshots api bindings fields docs bench pins clean

help: ## List the targets
	@sed -n 's/^\([a-z-]*\):.*## /\1:/p' Makefile | awk -F: '{ printf "  make %-10s %s\n", $$1, $$2 }'

synth: tools-synth ## Synthesize the example site into cdktf.out/
	@# Without a terminal, cdktf prints every frame of its spinner unless CI is set.
	@[ -t 1 ] || export CI=true; $(RUN) cdktf synth

sandbox: tools-sandbox ## Run a throwaway API server until Ctrl-C
	@$(RUN) exec homelab sandbox

test: tools-test ## Run the tests, except the long ones in tests/slow.py
	@$(RUN) $(PYTEST) -m "not slow" $(PYTEST_ARGS)

test-all: tools-test ## Run every test
	@$(RUN) $(PYTEST) $(PYTEST_ARGS)

quick: tools-test ## Run the tests that start no server and no Terraform, and one app on real pods
	@$(RUN) $(PYTEST) -m "not live or quick" $(PYTEST_ARGS)

drill: tools-test ## Lose a cluster, and bring it back with its data
	@# With CI set, a machine that cannot run pods fails the drill and does not skip it.
	@$(RUN) CI=true pytest --quiet tests/backups/test_drill.py

lint: tools-lint ## Check style, types, import direction and the workflow
	@$(RUN) ruff check && ruff format --check
	@$(RUN) mypy
	@$(RUN) lint-imports
	@$(RUN) actionlint .github/workflows/*.yml

format: tools-lint ## Format the code
	@$(RUN) ruff check --fix-only && ruff format

check: tools-synth ## Fail if the bindings or the example's lock file are out of date
	@$(RUN) python scripts/bindings.py --check
	@$(RUN) homelab lock check

snapshots: tools-test ## Rewrite the snapshots
	@$(RUN) pytest -m snapshot --snapshot-update

api: tools-lint ## Rewrite the baseline of the public API
	@$(RUN) python scripts/api.py --update

bindings: tools-synth ## Regenerate the provider bindings in imports/
	@$(RUN) python scripts/bindings.py

fields: tools-test ## Regenerate the table of Kubernetes' fields
	@$(RUN) python scripts/fields.py

docs: tools-docs ## Regenerate the API reference
	@$(RUN) python scripts/docs.py

bench: tools-bench ## Measure the speed of synth
	@$(RUN) python -m benchmarks

pins: ## Rewrite the lock files, after an edit to tools.toml or to the dependencies
	@$(PYTHON) scripts/toolchain/install.py pins

clean: ## Remove .tools/, .venv/ and cdktf.out/, but never state/
	rm -rf .tools .venv cdktf.out

tools-%:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' || \
		{ echo 'This needs Python 3.11 or newer. Name one with: make PYTHON=/path/to/python3' >&2; exit 1; }
	@$(PYTHON) scripts/toolchain/install.py $*
