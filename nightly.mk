# What .github/workflows/nightly.yml does, on this machine and with the installed frameworks.
NIGHTLY_DIR ?= reports/nightly
NIGHTLY_KEEP ?= 90
# More options for `opconform run`, such as --framework=torch or --device=cuda.
NIGHTLY_ARGS ?=

# The dashboard is built however the run ends; the exit status is then the run's.
.PHONY: nightly
nightly: install
	@tonight="$(NIGHTLY_DIR)/runs/$$(date -u +%Y-%m-%dT%H%M%SZ)"; mkdir -p "$$tonight"; \
	$(BIN)/opconform run --level=nightly --report-dir="$$tonight" $(NIGHTLY_ARGS); status=$$?; \
	$(BIN)/opconform site "$(NIGHTLY_DIR)/runs" --out "$(NIGHTLY_DIR)/site" --keep $(NIGHTLY_KEEP) && exit $$status
