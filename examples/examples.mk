# The examples are installed beside the environment and not in it, where they would join every run.
EXAMPLE_SITE := $(abspath build/examples)
WITH_EXAMPLE := PYTHONPATH="$(EXAMPLE_SITE)" $(BIN)/opconform
EXAMPLE_LEVEL ?= standard

.PHONY: install-examples test-examples

install-examples: install
	$(BIN)/python -m pip install --quiet --constraint constraints.txt onnx onnxruntime 'mlx[cpu]'
	$(BIN)/python -m pip install --quiet --no-deps --upgrade --target "$(EXAMPLE_SITE)" ./examples/onnxruntime ./examples/mlx

test-examples: install-examples
	rm -rf reports/examples
	$(WITH_EXAMPLE) doctor --framework=onnxruntime
	$(WITH_EXAMPLE) run --framework=onnxruntime --level=$(EXAMPLE_LEVEL) --report-dir=reports/examples -n 2
	$(WITH_EXAMPLE) bundle reports/examples --out=reports/examples/conformance.zip
	$(WITH_EXAMPLE) verify reports/examples/conformance.zip
	$(WITH_EXAMPLE) doctor --framework=mlx
	$(WITH_EXAMPLE) run --framework=mlx --level=smoke --report-dir=reports/examples/mlx
	$(WITH_EXAMPLE) run --op=pad --level=smoke --report-dir=reports/examples/every-column
