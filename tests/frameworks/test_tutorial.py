"""Follows docs/tutorial.md: writes the page's files, runs its commands, and expects the lines that it shows."""

import re
import shlex
import shutil
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
BLOCKS = re.findall(r"^```(\w+)\n(.*?)^```", (ROOT / "docs" / "tutorial.md").read_text(), re.DOTALL | re.MULTILINE)
VERSION, COUNT = r"\d+\.\d+\.\d+\S*", r"\b\d+/\d+\b"


@pytest.fixture
def site(tmp_path):
    """Makes the test's folder a clone, and gives the folder from which Python imports that clone's opconform."""
    package = tmp_path / "site" / "opconform"
    shutil.copytree(ROOT / "src" / "opconform", package)
    for name in ("adapters", "reference", "specs", "suites"):
        shutil.copytree(ROOT / name, package / name)
        (tmp_path / name).symlink_to(package / name)
    return package.parent


def lines_of(text):
    """Without what a framework's release or a further check would change."""
    return [" ".join(re.sub(f"{VERSION}|{COUNT}", "N", line).split()) for line in text.splitlines()]


def test_the_tutorial_leads_from_nothing_to_four_green_columns(opconform, site, tmp_path):
    statuses = []
    for language, block in BLOCKS:
        first, rest = block.split("\n", 1)
        if language == "console":
            ran = opconform(*shlex.split(first.removeprefix("$ opconform ")), PYTHONPATH=str(site))
            printed = iter(lines_of(ran.output))  # each search goes on from the last, so the order counts
            assert [line for line in lines_of(rest) if line != "..." and line not in printed] == [], ran.output
            statuses.append(ran.status)
        else:
            path = tmp_path / first.removeprefix("# ")
            assert not (ROOT / path.relative_to(tmp_path)).exists(), "the tutorial would overwrite a stock file"
            path.parent.mkdir(exist_ok=True)
            path.write_text(block)
    assert statuses == [1, 0]
    assert ran.output.count("✓ pass") == 4
