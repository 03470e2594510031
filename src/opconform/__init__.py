"""A conformance suite for tensor operators."""
