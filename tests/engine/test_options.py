"""What follows from the one declaration of each option: commands, help and the manual's tables."""

import re
from dataclasses import fields, replace
from pathlib import Path

import pytest

from opconform.errors import UserError
from opconform.run import options
from opconform.run.options import FLAGS, Options

DOCS = Path(__file__).parents[2] / "docs"
RECORDED = """
    --framework=torch,a:B --device=cpu,cuda:1 --op=add,conv* --check=values --dtype=float32 --mode=graph
    --workload=bert --level=smoke --seed=3 --examples=0 --case-timeout=2.5 --budget=9 --huge-memory=8 --profile=tf32
    --build=7 --specs=a --specs=b,c --known=k.yaml --no-waivers
""".split()  # noqa: SIM905
UNRECORDED = ["--start-timeout=5", "--report-dir=r", "--baseline=b", "--found-dir=f", "--shard=2/3", "--resume"]


@pytest.fixture(autouse=True)
def _without_a_pyproject(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def parsed(*flags):
    return options.from_arguments("run", flags)


def test_each_flag_sets_its_option():
    assert parsed() == Options()
    chosen = parsed(*RECORDED, *UNRECORDED)
    assert [field.name for field in fields(Options) if getattr(chosen, field.name) != field.default] == list(FLAGS)


def test_the_recorded_command_holds_what_bears_on_the_results():
    assert options.command_line(parsed(*UNRECORDED, *RECORDED)) == ["opconform", "run", *RECORDED]
    assert options.command_line(parsed()) == ["opconform", "run", "--device=cpu", "--level=standard", "--seed=0"]


def test_a_rerun_names_what_makes_and_judges_its_case():
    chosen = parsed(*RECORDED, *UNRECORDED)
    needed = "--workload=bert --seed=3 --case-timeout=2.5 --huge-memory=8 --profile=tf32 --specs=a --specs=b,c"
    assert " ".join(options.rerun_flags(chosen, is_saved=False)) == needed
    assert options.rerun_flags(parsed("--report-dir=r"), is_saved=True) == ["--found-dir=r/found"]


def test_spellings_are_evened_out():
    chosen = parsed("--framework=PyTorch, torch", "--device=GPU:0", "--device=cuda:0", "--mode=Graph", "--level=")
    assert chosen == replace(Options(), frameworks=("torch",), devices=("cuda:0",), modes=("graph",))


@pytest.mark.parametrize(
    ("flag", "message"),
    [
        ("--op=,", "--op is empty"),
        ("--mode=grap", "unknown mode 'grap'; did you mean 'graph'"),
        ("--level=x", "unknown level 'x'; choose from huge, nightly, smoke, standard"),
        ("--examples=-1", "--examples=-1 is out of range"),
        ("--case-timeout=0", "--case-timeout=0.0 is out of range"),
        ("--start-timeout=nan", "--start-timeout=nan is out of range"),
        ("--shard=3/2", "expected I/N"),
    ],
)
def test_a_bad_value_is_named(flag, message):
    with pytest.raises(UserError, match=message):
        parsed(flag)


def test_the_manual_has_every_flag_and_its_default():
    table = (DOCS / "running.md").read_text().partition("| option | meaning | default |")[2].partition("\n\n")[0]
    rows = [line.replace("`", "").split("|")[1:-1] for line in table.splitlines()[2:]]
    stated = {flag: default.strip() for flags, _, default in rows for flag in re.findall(r"--[a-z-]+", flags)}
    assert stated.keys() == {flag.name for flag in FLAGS.values()}
    # A default that is a rule, and no value, may be told at more length than the help has room for.
    values = [name for name, flag in FLAGS.items() if not flag.default_in_words or name == "case_timeout"]
    assert {name: stated[FLAGS[name].name] for name in values} == {n: options.default_in_words(n) for n in values}


def test_the_guide_has_every_key_of_a_pyproject():
    paragraphs = (DOCS / "vendors.md").read_text().split("\n\n")
    named = set(re.findall(r"`([a-z-]+)`", next(text for text in paragraphs if text.startswith("`[tool.opconform]`"))))
    keys = {flag.key for flag in FLAGS.values()}
    assert named & keys == {flag.key for flag in FLAGS.values() if flag.in_pyproject and not flag.changes_verdicts}
