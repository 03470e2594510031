"""One YAML spec per op, in a folder per family."""
