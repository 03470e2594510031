"""Argument generators for the ops whose shapes are too tangled for the kinds of a spec."""
