"""Bindings, a module per family."""
