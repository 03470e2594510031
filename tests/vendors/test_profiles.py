"""A lower precision passes only under the profile that names it, and only as far as that goes."""

import pytest

from opconform import Allowance
from opconform.errors import UserError

FLAGS = "--dtype=float32 --check=values"


def verdicts(ran):
    return {op: cell.verdict for (op, _, _), cell in ran.items()}


@pytest.mark.parametrize(
    ("profile", "expected"),
    [
        ("", {"matmul": "fail", "exp": "fail"}),
        ("--profile=tf32", {"matmul": "partial", "exp": "fail"}),
        ("--profile=fast-math", {"matmul": "fail", "exp": "pass"}),
    ],
)
def test_a_profile_allows_what_it_names_and_no_more(cells, profile, expected):
    assert verdicts(cells(f"--framework=plain:TensorCores --op=matmul,exp {FLAGS} {profile}")) == expected


def test_a_precision_below_the_profile_still_fails(cells):
    (cell,) = cells(f"--framework=plain:BrainFloatCores --op=matmul {FLAGS} --level=smoke --profile=tf32").values()
    assert cell.verdict == "fail"
    assert "--profile=tf32" in cell.findings[0].rerun


def test_the_stock_allowance_for_tf32_holds_backward_too(cells):
    flags = "--framework=on_torch:Tf32 --op=matmul --dtype=float32 --check=gradients"
    assert verdicts(cells(f"{flags} --profile=tf32")) == {"matmul": "partial"}  # it takes no keyword
    assert verdicts(cells(f"{flags} --level=smoke")) == {"matmul": "fail"}


def test_an_unknown_profile_is_refused(cells):
    with pytest.raises(UserError, match="unknown profile 'tf23'; did you mean 'tf32'"):
        cells("--framework=plain:TensorCores --op=exp --profile=tf23")


@pytest.mark.parametrize("fields", [{"source": "s"}, {"source": "", "ulp": 1}, {"source": "s", "ulp": float("inf")}])
def test_an_allowance_needs_a_source_and_a_finite_amount(fields):
    with pytest.raises(ValueError, match="needs a source"):
        Allowance(ops="exp", **fields)
