"""The test of bias. Roundings average out over many elements, and a wrong scale or a lost term does not."""

import numpy as np

from opconform import dtypes
from opconform.dtypes import Array
from opconform.expected import Expected
from opconform.judge.bound import Term, eps_of
from opconform.judge.derivatives.point import Point
from opconform.judge.problem import Mismatch
from opconform.judge.target import Target
from opconform.spec.model import Accuracy

FEWEST = 48  # elements, and distinct values among an input's
STANDARD_ERRORS = 6
SHARED_ROUNDINGS = 3  # in eps: of constants, and of statistics that many elements share
ORDINARY = 1 / 16, 8  # for the median magnitude of an input, and for the largest


def can_show_bias(point: Point) -> bool:
    """Equal inputs err alike, and so do saturated ones. A function whose own error is the bound may be biased."""
    if point.spec.model.accuracy.times:
        return False
    inputs = point.inputs if point.spec.model.elementwise else [max(point.inputs, key=np.size)]
    return point.row.is_low_precision and all(
        len(np.unique(x)) >= FEWEST and ORDINARY[0] <= np.median(np.abs(x)) and np.abs(x).max() <= ORDINARY[1]
        for x in inputs
    )


def bias_of(point: Point, label: str, got: Array, target: Target) -> Mismatch | None:
    """Fits `got` as a multiple of the right values, by least squares. The multiple must be 1."""
    kink = sum(term.amount for term in target.further if "doubt" in term.factors)
    right = target.expected.value
    counts = ~target.open & (np.abs(right) >= target.row.smallest_normal) & (kink <= point.row.eps * np.abs(right))
    if np.count_nonzero(counts) < FEWEST:
        return None
    right, found = right[counts], dtypes.widen(got)[counts]
    # Each large element has the same say, and a small one, which may be all error, has little.
    weights = np.conj(right) / (np.abs(right) ** 2 + np.quantile(np.abs(right), 0.75) ** 2)
    weights /= (weights @ right).real
    scale = np.asarray((weights @ found).real)
    scatter = float(np.linalg.norm(weights * (found - scale * right)))
    shared = SHARED_ROUNDINGS + max(output.expected.gradient_bias for output in point.outputs)
    terms = (
        Term("roundings that the elements share", {"roundings": shared, **eps_of(point.row.name)}),
        Term(f"chance, over {len(right):,} elements", {"standard errors": STANDARD_ERRORS, "standard error": scatter}),
    )
    one = Target(Expected(np.ones(()), 1.0), target.dtype, Accuracy(kind="exact"), slack=target.slack, further=terms)
    if (wrong := one.compare(scale).wrong) is None:
        return None
    spread = np.zeros(got.shape, weights.dtype)
    spread[counts] = weights
    return Mismatch(f"the scale of {label}", scale, one, wrong, {}, label, weights=spread)
