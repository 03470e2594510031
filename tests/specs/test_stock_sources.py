"""The source of each stock known entry says what it is. Users' entries are free-form."""

import re
from pathlib import Path

import pytest

from opconform import yamlfile

ROOT = Path(__file__).parents[2]
PLACES = ("adapters/*/known.yaml", "adapters/*/known/*.yaml", "examples/*/*/known.yaml")
FILES = sorted(path for place in PLACES for path in ROOT.glob(place))
LABELS = {"bug": ("rule", "report"), "convention": ("documentation",)}


def complaint(kind, source):
    labelled = re.fullmatch(r"\((\w+)\) \S.* .*", source)
    if not labelled or labelled[1] not in LABELS[kind]:
        return f"the source of a {kind} starts with ({') or ('.join(LABELS[kind])}), and says what was read"
    if bool(re.search(r"https://\S+/(issues|pull)/\d+", source)) != (labelled[1] == "report"):
        return "a (report), and nothing else, links to an issue or a pull request"
    return None


@pytest.mark.parametrize("path", FILES, ids=lambda path: str(path.relative_to(ROOT)))
def test_each_source_says_what_it_is(path):
    entries = yamlfile.read(path).get("entries") or {}
    assert {name: why for name, entry in entries.items() if (why := complaint(entry["kind"], entry["source"]))} == {}


def test_every_place_has_files():
    assert all(any(ROOT.glob(place)) for place in PLACES)


@pytest.mark.parametrize(
    ("kind", "source"),
    [
        ("bug", "IEEE 754 rounds once."),
        ("bug", "(documentation) The docstring says so."),
        ("bug", "(report) Someone has seen this."),
        ("bug", "(report) https://example.org/issues/1"),
        ("bug", "(rule) https://example.org/issues/1 says so."),
        ("convention", "(rule) The docstring is silent."),
        ("convention", "(documentation) https://example.org/pull/1 calls it intended."),
    ],
)
def test_a_source_of_another_form_is_refused(kind, source):
    assert complaint(kind, source)
