"""The error allowed in an element is a sum of named terms, each of which is a product of named factors.

A failure prints the very factors that were multiplied, so the explanation cannot drift from the bound.
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property, reduce

import numpy as np

from opconform.dtypes import Array, Shape, accumulator, row
from opconform.expected import Expected
from opconform.spec.model import Accuracy

REFERENCE_ULP = 3  # a float64 reference has an error of its own, which shows only in float64 cases
OWN_ERROR = "the error of the borrowed reference"
NEGLIGIBLE = 1e-3  # the share of a bound below which a term changes none of the digits that are printed


@dataclass(frozen=True)
class Term:
    name: str
    factors: Mapping[str, Array | float]  # each broadcasts to the output
    where: Array | bool = True  # the elements that it applies to

    @cached_property
    def product(self) -> Array:
        """From the right, where the small factors stand, so that large ones do not overflow first."""
        return np.asarray(reduce(np.multiply, [*self.factors.values()][::-1]))

    @cached_property
    def amount(self) -> Array:
        amount = np.fmax(self.product, 0)  # NaN, from 0 * inf, allows nothing
        return np.asarray(amount if self.where is True else np.where(self.where, amount, 0))

    def at(self, index: Shape, shape: Shape) -> "Term":
        """Of one element."""
        factors = {name: np.broadcast_to(factor, shape)[index] for name, factor in self.factors.items()}
        return Term(self.name, factors, np.broadcast_to(self.where, shape)[index])

    def __str__(self) -> str:
        """Of a term of one element."""
        formula = " * ".join(f"{factor:.3g} ({name})" for name, factor in self.factors.items())
        return f"{self.name}: {formula}" + (f" = {self.amount:.3g}" if len(self.factors) > 1 else "")


def total(terms: Iterable[Term]) -> Array:
    return np.asarray(reduce(np.add, (term.amount for term in terms)))


def only(where: Array, terms: list[Term]) -> list[Term]:
    """For some of the elements. It is nearly always all or none, which costs no arithmetic."""
    if (count := np.count_nonzero(where)) == where.size:
        return terms
    return [replace(term, where=term.where & where) for term in terms] if count else []


def telling(terms: Iterable[Term], index: Shape, shape: Shape) -> list[Term]:
    """The terms that make up one element's bound, largest first."""
    applied = [term for term in (term.at(index, shape) for term in terms) if term.where]
    least = NEGLIGIBLE * total(applied)
    return sorted((term for term in applied if term.amount >= least), key=lambda term: -float(term.amount))


def in_ulps(name: str, count: Array | float, spacing: Array) -> Term:
    return Term(name, {"ulps": count, "one ulp": spacing})


def eps_of(dtype: str) -> dict[str, float]:
    """As a factor."""
    return {f"eps of {row(dtype).real_part}": row(dtype).eps}


def spec_terms(expected: Expected, accuracy: Accuracy, dtype: str, spacing: Array) -> Iterator[Term]:
    """What the spec and its reference allow. Nothing, if only the correctly rounded value will do."""
    own = row(dtype)
    is_derived = any(map(np.count_nonzero, (expected.roundings, expected.formula_error)))
    is_derived = is_derived or accuracy.kind == "accumulated"
    if not own.is_inexact or not (is_derived or accuracy.kind == "ulp"):
        return
    yield Term("underflow", _smallest_normal(dtype))
    yield from _budget(accuracy, dtype, spacing)
    if is_derived:
        yield from _derived(expected, dtype)
        # The result is rounded from the accumulator, or its error is measured over two rounded parts.
        if own.is_low_precision or own.is_complex or accuracy.times:
            yield _rounding(dtype, spacing)
    elif own.is_narrow and accuracy.ulp is None:
        yield _rounding(dtype, spacing)


def on_integers(
    usual: list[Term], expected: Expected, accuracy: Accuracy, dtype: str, spacing: Array, is_held: Array
) -> list[Term]:
    """The terms when every input is an integer: while the accumulator holds each partial sum, any order is exact."""
    assert expected.integer_slack is not None
    tight = [
        Term("sums of these integers are exact in any order", {"integer slack": expected.integer_slack}),
        *only(~is_held, [_rounding(dtype, spacing)]),
        *(_budget(accuracy, dtype, spacing) if expected.integer_slack else ()),
    ]
    is_tight = np.asarray((expected.magnitude <= 2.0 ** accumulator(dtype).digits) & (total(tight) <= total(usual)))
    return only(is_tight, tight) + only(~is_tight, usual)


def _rounding(dtype: str, spacing: Array) -> Term:
    """An ulp of a narrow float is too much to give away: it gets half of one, and one of bfloat16 on its way there."""
    own = row(dtype)
    return in_ulps("rounding the result", 0.5 + row("bfloat16").eps / own.eps if own.is_narrow else 1, spacing)


def _budget(accuracy: Accuracy, dtype: str, spacing: Array) -> Iterator[Term]:
    if row(dtype).is_narrow and accuracy.ulp is None:  # the usual budget is spent in the accumulator
        return
    if accuracy.budget:
        yield in_ulps("the spec's budget", accuracy.budget, spacing)
        if row(dtype).is_double:
            yield in_ulps("the reference's own error", REFERENCE_ULP, spacing)


def _derived(expected: Expected, dtype: str) -> list[Term]:
    count = {"roundings": expected.roundings}
    twice = {"for the reference's own": 2.0} if row(dtype).is_double else {}
    rounding = Term("accumulation", count | twice | {"magnitude": expected.magnitude} | eps_of(row(dtype).accumulator))
    formula = Term("the usual formula", {"formula error": expected.formula_error} | eps_of(dtype))
    underflow = Term("underflow in the accumulation", count | _smallest_normal(dtype))
    # Where a part of the derivation is NaN, the rest of it means nothing either.
    return only(~np.isnan(rounding.product + formula.product), [rounding, formula, underflow])


def _smallest_normal(dtype: str) -> dict[str, float]:
    return {f"smallest normal {accumulator(dtype).name}": accumulator(dtype).smallest_normal}


@dataclass(frozen=True)
class Slack:
    """What a precision profile adds to the allowed error."""

    ulp: float
    absolute: float
    of_terms: float

    def terms(self, expected: Expected, spacing: Array) -> list[Term]:
        return [
            in_ulps("the profile", self.ulp, spacing),
            Term("the profile", {"absolute": self.absolute}),
            Term("the profile", {"share": self.of_terms, "magnitude": expected.magnitude}),
        ]
