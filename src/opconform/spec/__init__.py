"""Specs: their model, their vocabulary of argument kinds, and where they are found."""
