"""Specs as people save and mistype them. The fixture is of format 1, which every later version must read."""

import itertools
import json
import shutil
from contextlib import suppress
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from opconform.cases.case import Scope
from opconform.cases.declared import check_declared, declared_cases
from opconform.errors import UserError
from opconform.spec.catalog import load

FIXTURE = Path(__file__).parents[1] / "fixtures" / "spec-v1"
CLEAN = (FIXTURE / "scale.yaml").read_text(encoding="utf-8")
NUMBERS = itertools.count()


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    folder = tmp_path_factory.mktemp("my specs ü")
    shutil.copy(FIXTURE / "scaling.py", folder)

    def save(text, encoding="utf-8", suffix=".yaml"):
        path = folder / f"scale{next(NUMBERS)}{suffix}"
        path.write_bytes(text.encode(encoding))
        spec = load(path)
        check_declared(spec)
        return spec

    return save


def meaning(spec):
    cases = [case for dtype in spec.model.dtypes.supported for case in declared_cases(Scope(spec, dtype))]
    return spec.model.summary, [(case.name, case.args["x"].tobytes(), case.args["factor"]) for case in cases]


def test_numbers_mean_what_they_say(saved):
    (case,) = declared_cases(Scope(saved(CLEAN), "float32"))
    assert case.args["x"].tobytes() == np.array([1, -0.0, np.nan, np.inf, 1e-5], "float32").tobytes()


@pytest.mark.parametrize(
    ("text", "encoding", "suffix"),
    [
        (CLEAN, "utf-8-sig", ".yaml"),
        (CLEAN, "utf-16", ".yaml"),
        (CLEAN.replace("\n", "\r\n"), "utf-8", ".yml"),
        (CLEAN.replace("float32", "FP32").replace("int64", "Int64"), "utf-8", ".yaml"),
        (CLEAN.replace(" nan", " NaN").replace(" inf", " Infinity"), "utf-8", ".yaml"),
        (f"---\n# mine\n{CLEAN}\n\n", "utf-8", ".yaml"),
    ],
    ids=["bom", "utf-16", "crlf", "dtype-names", "number-names", "comments"],
)
def test_a_file_as_people_save_it_means_the_same(saved, text, encoding, suffix):
    assert meaning(saved(text, encoding, suffix)) == meaning(saved(CLEAN))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("summary:", "sumary:", r":2: .*unknown key 'sumary'; did you mean 'summary'"),
        ("rank:", "rnak:", r":5: .*did you mean 'rank'"),
        ("elementwise: true", "accuracy: ulp", r':9: found duplicate key "accuracy"'),
        ("scaling.scale", "scaling.scael", r":3: .*did you mean 'scaling.scale'"),
        ("scaling.scale", "nowhere.scale", r":3: .*cannot load 'nowhere.scale'"),
        ("reference: scaling.scale\n", "", r":1: the key 'reference' is missing"),
        ("factor", "by", r":3: .*does not take the spec's arguments"),
        ("rank:", "keyword: true, rank:", r":5: .*a keyword needs a default"),
        ("rank:", "keyword: true, default: null, rank:", r":3: .*must take the keyword as x=None"),
        ("[float32,", "[flaot32,", r":7: .*did you mean 'float32'"),
        ("values: [2,", "values: [3,", r":13: .*element \[0\] is given as 3.0, but the reference gives 2.0"),
        ("values: [2, -0.0", "values: [2, 0.0", r":13: .*element \[1\]"),
        ("expect: {values: [2, -0.0, .nan, inf, 2e-5]}", "raises: shape", r":13: .*the reference accepts it"),
        ("expect: {values: [2,", "expect: {valeus: [2,", r":13: .*unknown key 'valeus'"),
        ("{x: [1,", "{y: [1,", r":12: .*unknown argument 'y'"),
        ("{x: [1,", "{x: [one,", r":12: .*'one', which is no number"),
        ("x: [9223372036854775807", "x: [9223372036854775808", r":16: .*do not fit int64"),
        ("[1, -0.0, nan, .inf, 1e-5]", "{shape: [100000, 100000]}", r":12: .*limit of 50,000,000 elements"),
        ("  x: {kind", "\tx: {kind", r":5: "),
        ("op: scale", "op: scale\nformat: 2", r":2: format"),
        ("op: scale", "op: " + "[" * 5000 + "]" * 5000, "nested deeper"),
        ("op: scale", "op: scale\n#" + "x" * 1_000_000, "larger than the limit"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_spec_is_refused_with_its_line_and_cause(saved, old, new, message):
    with pytest.raises(UserError, match=r"scale\d+\.yaml.*" + message.removeprefix(":")):
        saved(CLEAN.replace(old, new))


def test_aliases_cannot_expand_without_bound(saved):
    bomb = "a0: &a0 [1]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 10}]\n" for n in range(12))
    with pytest.raises(UserError, match="aliases expand"):
        saved(bomb)


@settings(max_examples=150)
@given(st.integers(0, len(CLEAN)), st.integers(0, 12), st.text("[]{}:,-&*!\"' \n0a.$", max_size=4))
def test_a_damaged_spec_loads_or_is_refused_and_nothing_else(saved, at, removed, inserted):
    with suppress(UserError):
        assert saved(CLEAN[:at] + inserted + CLEAN[at + removed :]).model.args


def test_a_bad_spec_stops_a_run_without_a_traceback(opconform):
    shutil.copytree(FIXTURE, opconform.folder / "specs")
    (opconform.folder / "specs" / "scale.yaml").write_text(CLEAN.replace("[2, -0.0", "[3, -0.0"), encoding="utf-8")
    ran = opconform("run", "--framework=toy:Right", "--specs=specs", "--op=scale")
    assert ran.status > 1
    assert "scale.yaml:13: cases.doubles.expect: element [0]" in ran.output
    assert "Traceback" not in ran.output


def test_the_schema_describes_every_key(opconform):
    schema = json.loads(opconform("schema").output)
    assert {"op", "args", "dtypes", "accuracy", "cases"} <= schema["properties"].keys()
    assert "FactorsKind" in schema["$defs"]
