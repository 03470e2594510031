"""The modes: the ways in which a framework may be asked to run a call."""

CASE_SECONDS = {"eager": 60.0, "graph": 120.0, "compiled": 300.0, "dynamic": 300.0}
"""Each mode, with the time that one case may take in it. The first is the one that every adapter has."""
MODES = tuple(CASE_SECONDS)
