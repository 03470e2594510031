from pathlib import Path

import pytest

from opconform.errors import UserError
from opconform.run import options


def parsed(*flags):
    return options.from_arguments("run", flags)


def test_defaults_come_from_the_nearest_pyproject_and_flags_replace_them(folder, monkeypatch):
    text = '[tool.opconform]\nframework = "a:B"\nop = ["add", "exp"]\nseed = 3\ncase_timeout = 5\nknown = "qa/k.yaml"\n'
    (folder / "pyproject.toml").write_text(text, encoding="utf-8-sig", newline="\r\n")
    (folder / "qa").mkdir()
    monkeypatch.chdir(folder / "qa")
    chosen = parsed()
    assert (chosen.frameworks, chosen.ops, chosen.seed, chosen.case_timeout) == (("a:B",), ("add", "exp"), 3, 5)
    assert chosen.known == (Path("k.yaml"),)
    chosen = parsed("--op=pad", "--seed=0")
    assert (chosen.frameworks, chosen.ops, chosen.seed) == (("a:B",), ("pad",), 0)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('profile = "tf32"', "never a default: pass --profile"),
        ('framwork = "torch"', "did you mean 'framework'"),
        ('seed = "3"', "seed must be a whole number"),
        ("op = [1]", "op must be text, or a list of it"),
        ("op = ", "line 2"),
    ],
)
def test_a_bad_default_is_named_with_its_file(folder, line, cause):
    (folder / "pyproject.toml").write_text(f"[tool.opconform]\n{line}\n")
    with pytest.raises(UserError, match=f"pyproject.toml: .*{cause}"):
        parsed()
