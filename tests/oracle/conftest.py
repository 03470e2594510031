from pathlib import Path

import pytest
from click.testing import CliRunner

from opconform.cli import main


@pytest.fixture
def cli(tmp_path, monkeypatch):
    """The command in an empty folder, with real workers but without the start of a new interpreter."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parents[1] / "backends"))
    return lambda *words: CliRunner().invoke(main, list(map(str, words)), catch_exceptions=False)
