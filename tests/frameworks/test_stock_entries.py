"""No entry that ships is a blanket waiver, whatever device, processor or version it is for."""

from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from opconform import yamlfile
from opconform.known.model import Knowledge, KnownFile, Rule
from opconform.modes import MODES
from opconform.registry import STOCK
from opconform.run.breadth import CellCases, blankets
from opconform.run.options import Options
from opconform.run.session import Session

EXAMPLES = sorted((Path(__file__).parents[2] / "examples").glob("*/*/known.yaml"))


def rules_in(paths):
    files = [yamlfile.validate(KnownFile, yamlfile.read(Path(path)), Path(path)) for path in paths]
    return [
        Rule(name, entry, match) for file in files for name, entry in file.entries.items() for match in entry.matches
    ]


@pytest.fixture(scope="module")
def session():
    made = Session(Options(frameworks=STOCK, modes=MODES))
    made.close()  # the descriptions are all that is needed
    return made


def test_no_stock_entry_is_a_blanket_waiver(session):
    """All at once, so that they share their cases. The examples are held to every stock binding's cells."""
    of_examples = rules_in(EXAMPLES)
    known = {each: Knowledge(rules_in(each.description.known_files) + of_examples, []) for each in session.backends}
    found, seen = [], set()
    for cell in (cell for cell in session.plan if not cell.lacking):
        about = known[cell.backend].about(cell.key).rules
        fresh = {(rule.name, id(rule.match), cell.key[:3]) for rule in about} - seen
        seen |= fresh
        names = {name for name, *_ in fresh}
        # As in a smoke run, the few declared cases decide whether it is worth making the standard level's.
        ground = CellCases(replace(cell, level="smoke"))
        with np.errstate(all="ignore"):
            found += [(name, cell.id) for name in blankets([rule for rule in about if rule.name in names], ground)]
    assert len({name for name, *_ in seen}) > 300
    assert found == []
