"""Standalone scripts that show a finding with NumPy and the framework alone."""
