"""Each symptom has one label, and the manual lists them all."""

import re
from pathlib import Path
from typing import get_args

from opconform.symptoms import LABELS, Symptom, gravity, symptom_words

DOCS = Path(__file__).parents[2] / "docs"


def named_in(page):
    row = next(line for line in (DOCS / page).read_text().splitlines() if line.startswith("| `symptom` |"))
    return [word for word in dict.fromkeys(re.findall(r"`([a-z-]+)`", row)) if word in LABELS]


def test_every_symptom_has_a_label_of_its_own():
    assert tuple(LABELS) == get_args(Symptom)
    assert len(set(LABELS.values())) == len(LABELS)


def test_a_symptom_of_a_later_release_is_shown_as_it_is_and_last():
    assert symptom_words("melted") == "melted"
    assert sorted(["melted", "error", "value", "crash"], key=gravity) == ["crash", "value", "error", "melted"]


def test_the_manual_lists_them_gravest_first():
    assert named_in("formats.md") == list(LABELS)
