"""References that a private spec borrows from torch or JAX. The tests of one framework share its worker."""

import shutil
from pathlib import Path

import numpy as np
import pytest

from opconform import dtypes
from opconform.cases.declared import check_declared
from opconform.errors import UserError
from opconform.judge.answer import Open, Rejection, solve
from opconform.judge.derivatives.expected import expect_derivatives
from opconform.judge.derivatives.question import Question
from opconform.spec import catalog

FUNCTIONS = Path(__file__).parents[1] / "fixtures" / "borrowed"
X = np.random.default_rng(0).normal(size=(40, 50))


@pytest.fixture
def spec_of(folder):
    shutil.copytree(FUNCTIONS, folder, dirs_exist_ok=True)

    def load(reference, accuracy="{times: 2}"):
        path = folder / f"op{len(list(folder.glob('*.yaml')))}.yaml"
        keys = f"op: {path.stem}\nsummary: An op.\nreference: {reference}\nargs: {{x: {{kind: tensor}}}}\n"
        path.write_text(f"{keys}dtypes: {{supported: floating}}\naccuracy: {accuracy}\ngradient: [x]\n")
        return catalog.load(path)

    return load


@pytest.fixture(autouse=True)
def quiet():
    with np.errstate(all="ignore"):
        yield


def answer(spec, x, dtype="float32", **keys):
    return solve(spec, {"x": dtypes.round_to(np.asarray(x, float), dtype)}, dtype, **keys)


def accepts(target, values):
    return target.compare(dtypes.round_to(np.asarray(values), target.dtype)).wrong is None


def derivative(spec, x, way):
    expected = expect_derivatives(answer(spec, x), Question(way), np.random.default_rng(0))
    return next(iter(expected.targets.values())), expected.seeds[0].astype(float)


def test_a_cast_to_float32_inside_a_torch_function_costs_the_reference_nothing(spec_of):
    (target,) = answer(spec_of("torch:in_torch.via_float32"), X, "float64").targets
    powers = np.exp(X / 3)
    np.testing.assert_allclose(target.expected.value, powers / powers.sum(-1, keepdims=True), rtol=1e-14)


@pytest.mark.parametrize("dtype", ["bfloat16", "float16"])
def test_the_bound_is_so_many_times_the_largest_error_of_the_function(spec_of, dtype):
    """Near 100 the mean is rounded to half an ulp of 100, which is many ulps of what is left."""
    half_an_ulp = 32 * dtypes.row(dtype).eps
    twice, tenfold = (
        answer(spec_of("torch:in_torch.centred", f"{{times: {times}}}"), 100 + X / 2, dtype).targets[0]
        for times in (2, 10)
    )
    right = twice.expected.value
    assert accepts(twice, right + 1.8 * half_an_ulp)
    assert not accepts(twice, right + 2.3 * half_an_ulp)
    assert accepts(tenfold, right + 9 * half_an_ulp)


@pytest.mark.parametrize("dtype", ["float32", "float64"])
def test_an_equally_good_formula_passes_where_the_function_was_lucky(spec_of, dtype):
    spec = spec_of("torch:in_torch.centred")
    for row in X[:25, :3]:
        result = answer(spec, 100 + row, dtype)
        x = result.args["x"]
        assert accepts(result.targets[0], dtypes.widen(x - (x[2] + x[1] + x[0]) / x.dtype.type(3)))
        assert not accepts(result.targets[0], result.targets[0].expected.value + 5000 * dtypes.row(dtype).eps)


def test_a_large_element_excuses_no_error_in_a_small_one(spec_of):
    (target,) = answer(spec_of("torch:in_torch.rectified"), [60, 0.5, 100]).targets
    large, small, _ = target.expected.value
    assert accepts(target, [large, small, np.inf])
    assert not accepts(target, [large, small * 1.0001, np.inf])


@pytest.mark.parametrize("way", ["reverse", "forward"])
@pytest.mark.parametrize("reference", ["torch:in_torch.rectified", "jax:in_jax.rectified"])
def test_derivatives_come_from_autodiff_and_any_slope_passes_at_a_kink(spec_of, reference, way):
    target, seed = derivative(spec_of(reference), [-1, 0, 2], way)
    assert all(accepts(target, seed * [0, slope, 3 * np.exp(2)]) for slope in (0, 0.5, 1))
    assert not accepts(target, seed * [0, 4, 3 * np.exp(2)])
    assert not accepts(target, seed * [0, 0, 3.001 * np.exp(2)])


def test_a_function_with_no_forward_mode_still_has_tangents(spec_of):
    target, seed = derivative(spec_of("torch:in_torch.without_forward_mode"), [1, 2], "forward")
    assert accepts(target, seed * [3, 12])
    assert not accepts(target, seed * [3, 12.1])


def test_a_library_function_can_be_borrowed_with_a_budget_of_ulps(spec_of):
    (target,) = answer(spec_of("torch:torch.special.expit", "ulp"), [0]).targets
    assert accepts(target, [0.5 + 2**-21])
    assert not accepts(target, [0.5 + 2**-20])


def test_what_the_function_refuses(spec_of):
    assert answer(spec_of("torch:in_torch.particular"), [1]) == Rejection("x must be a matrix")
    assert isinstance(answer(spec_of("torch:in_torch.largest"), np.ones((2, 0))), Open)
    assert isinstance(answer(spec_of("torch:in_torch.misspelt"), [1], maybe_invalid=True), Rejection)


@pytest.mark.parametrize(
    ("reference", "message"),
    [
        ("torch:in_torch.misspelt", r"raised: AttributeError: .*sofmax.*\n.*x=float64\[2\]\n.*in_torch.py:\d+"),
        ("torch:in_torch.wordy", "must return a tensor"),
        ("torch:in_torch.of_two", r"does not take the spec's arguments \(x\)"),
        ("torch:in_torch.only_in_float64", r"must run in the case's own dtype.*\n.*x=float32\[2\]"),
        ("torch:in_torch.centerd", "did you mean 'in_torch.centred'"),
        ("torch:absent.function", "cannot be imported: ModuleNotFoundError: No module named 'absent'"),
        ("torch:broken.function", "cannot be imported: SyntaxError"),
        ("jax:in_jax.via_float32", "does not compute in float64.*promote_types"),
        ("torch:in_torch.crashing", r"was killed by SIGSEGV\n(.*\n)+.*in crashing"),
    ],
)
def test_a_function_that_fails_is_blamed_by_file_line_and_cause(spec_of, folder, reference, message):
    (folder / "broken.py").write_text("def function(:")
    spec = spec_of(reference)
    with pytest.raises(UserError, match=rf"op0.yaml:3: reference: {reference} .*{message}"):
        check_declared(spec)
        answer(spec, [1, 2])


@pytest.mark.parametrize(
    ("reference", "accuracy", "message"),
    [
        ("toch:in_torch.centred", "{times: 2}", "did you mean 'torch'"),
        ("torch:centred", "{times: 2}", "expected torch:module.function"),
        ("torch:in_torch.centred", "accumulated", "derives no bound"),
        ("torch:in_torch.centred", "{times: 0.5}", "greater than or equal to 1"),
        ("torch:in_torch.centred", "{kind: exact, times: 2}", "takes no 'times'"),
        ("unary.exp", "{times: 2}", "needs a reference such as torch:module.function"),
    ],
)
def test_a_bad_spec_is_refused(spec_of, reference, accuracy, message):
    with pytest.raises(UserError, match=message):
        spec_of(reference, accuracy)


def test_a_stock_spec_may_not_borrow(spec_of, folder, monkeypatch):
    monkeypatch.setattr(catalog, "stock_folder", lambda _: folder)
    with pytest.raises(UserError, match="a stock spec must have an independent reference"):
        spec_of("torch:in_torch.centred")
