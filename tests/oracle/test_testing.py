"""`opconform.testing`, and the plugin in someone else's tree."""

import subprocess
import sys

import numpy as np
import pytest
import scipy.special

from opconform import Unspecified, Unsupported
from opconform.arguments import as_sent
from opconform.cases.case import Scope
from opconform.cases.declared import declared_cases
from opconform.judge.answer import Result
from opconform.spec.catalog import Catalog
from opconform.testing import assert_conforms, assert_right, cases

pytestmark = pytest.mark.filterwarnings("error")

THEIR_CONFTEST = """
pytest_plugins = ["opconform.plugin"]

def pytest_addoption(parser):
    parser.addoption("--device", default="cpu")
"""
THEIR_TESTS = """
import numpy as np
import pytest
import opconform

def test_the_option(request):
    assert request.config.getoption("device") == "npu"

@pytest.mark.parametrize("case", opconform.testing.cases("abs", level="smoke"))
def test_abs(case):
    case.assert_right(np.abs(case.arguments["x"]))
"""


def naive(x, axis):
    return np.exp(x) / np.exp(x).sum(axis, keepdims=True)


def careful(x, axis):
    return scipy.special.softmax(x.astype(float), axis).astype(x.dtype) if x.size else x


def test_a_naive_softmax_is_caught_and_a_careful_one_passes(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert_conforms("softmax", careful, dtypes="float16")
    with pytest.raises(AssertionError, match=r"FAIL softmax float32 · naive · wrong value in \d+ of") as failure:
        assert_conforms("softmax", naive, level="smoke")
    assert "out[1, 0] = nan, expected 0.09003057" in str(failure.value)
    assert "called with x=float32[2, 3] {1.0, 2.0, 3.0, 1001.0, 1002.0, 1003.0}, axis=-1" in str(failure.value)
    assert not list(tmp_path.iterdir())


def refuses(x):
    raise Unsupported


@pytest.mark.parametrize(
    ("function", "message"),
    [
        (refuses, "UNJUDGED"),
        (lambda x: 1 / 0, "ZeroDivisionError"),
        (lambda x: np.negative(x, out=x), "overwrote x"),
        (lambda x: -x.astype(float), "has dtype float64"),
        (lambda x: None, "no tensor"),
    ],
)
def test_other_ways_to_fail(function, message):
    with pytest.raises(AssertionError, match=message):
        assert_conforms("negative", function, level="smoke")


def test_invalid_calls_count_only_if_asked_for():
    def lenient(x, axis):
        return careful(x, axis % x.ndim)

    assert_conforms("softmax", lenient, level="smoke")
    assert_conforms("softmax", careful, level="smoke", errors=True)
    with pytest.raises(AssertionError, match="must raise: the axis is out of range"):
        assert_conforms("softmax", lenient, level="smoke", errors=True)


def test_a_function_gets_by_name_what_it_names():
    assert_conforms("max", np.max, np.float32, level="smoke")  # whose third parameter is `out`
    assert_conforms("exp", np.exp, ["float16", "float64"], level="smoke")


@pytest.mark.parametrize(
    ("misuse", "message"),
    [
        (lambda: assert_conforms("softmx", naive), "did you mean 'softmax'"),
        (lambda: assert_conforms("softmax", lambda x: x), "must take softmax's x, axis"),
        (lambda: assert_conforms("softmax", naive, "int8"), "defined only for"),
        (lambda: assert_conforms("softmax", naive, framework="torhc"), "did you mean 'torch'"),
        (lambda: assert_right("softmax", np.ones(1), x=np.ones(1), axs=0), "did you mean 'axis'"),
        (lambda: cases("softmax", level="smok"), "did you mean 'smoke'"),
    ],
)
def test_misuse_is_no_failure_of_the_function(misuse, message):
    with pytest.raises(ValueError, match=message):
        misuse()


def test_one_result_is_held_to_the_bound():
    x = np.ones(4127, np.float16)
    assert_right("sum", np.float16(4128), x=x, axis=np.int64(0))
    assert_right("add", np.array([0.1]) + 0.2, x=[0.1], y=[0.2])
    with pytest.raises(AssertionError, match=r"out = 2048.0, expected 4128.0"):
        assert_right("sum", np.float16(2048), x=x, axis=0)
    with pytest.raises(AssertionError, match="must raise"):
        assert_right("sum", np.float16(4128), x=x, axis=1)
    with pytest.raises(Unspecified):
        assert_right("exp", np.ones(1), x=np.zeros(1, np.int32))


def test_the_arguments_alone_lead_to_the_answer_of_each_declared_case():
    catalog = Catalog()
    for spec in map(catalog.__getitem__, catalog.paths):
        for dtype in {spec.model.dtypes.primary, spec.model.dtypes.supported[0]} if spec.model.generator else ():
            for case in declared_cases(Scope(spec, dtype), first_of_grid=True):
                if isinstance(case.answer, Result) and case.size < 1000:
                    right = [target.rounded for target in case.answer.targets]
                    assert_right(spec.op, right, **as_sent(case.args, spec.keywords))


def test_cases_give_a_keyword_only_if_it_is_named():
    plain, more = cases("softmax", "float16"), cases("softmax", "float16", keywords="dtype")
    assert {tuple(case.arguments) for case in plain} == {("x", "axis")}
    assert {case.arguments.get("dtype") for case in more} == {None, "float32"}
    assert len({case.id for case in more}) == len(more) > len(plain)


def test_none_names_no_keyword():
    assert cases("softmax", level="smoke", keywords=None) == cases("softmax", level="smoke") != []


@pytest.mark.parametrize("loaded_by", ["conftest", "option"])
def test_the_plugin_leaves_another_tree_alone(tmp_path, loaded_by):
    (tmp_path / "suites").mkdir()
    (tmp_path / "suites" / "test_theirs.py").write_text(THEIR_TESTS)
    (tmp_path / "conftest.py").write_text(THEIR_CONFTEST[THEIR_CONFTEST.index("def") * (loaded_by == "option") :])
    flags = [
        "-v",
        "-Werror",
        "--disable-plugin-autoload",
        "--device=npu",
        *["-popconform.plugin"] * (loaded_by == "option"),
    ]
    done = subprocess.run([sys.executable, "-m", "pytest", *flags], cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    assert "test_abs[float32/" in done.stdout
    assert not (tmp_path / "reports").exists()
