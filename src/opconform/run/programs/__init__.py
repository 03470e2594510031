"""Runs the cells of programs: in packs, with each failure shrunk and traced."""
