"""The right values of one output, and the error allowed in each element."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from opconform.dtypes import Array, Row, accumulator, round_to, row, ulp, widen
from opconform.expected import Expected
from opconform.judge.bound import Slack, Term, in_ulps, on_integers, spec_terms, total
from opconform.spec.model import Accuracy


@dataclass(frozen=True)
class Comparison:
    wrong: Array | None  # None if no element is
    worst_ulp: float = 0.0
    worst_share: float = 0.0


@dataclass(frozen=True)
class Target:
    expected: Expected
    dtype: str
    accuracy: Accuracy
    finite_inputs: bool = True
    integer_inputs: bool = False
    slack: Slack | None = None
    further: tuple[Term, ...] = ()  # that a check derives itself, as that of gradients does

    @property
    def row(self) -> Row:
        return row(self.dtype)

    @cached_property
    def rounded(self) -> Array:
        return round_to(self.expected.value, self.dtype)

    @cached_property
    def spacing(self) -> Array:
        return ulp(self.expected.value, self.dtype)

    @property
    def terms(self) -> list[Term]:
        """What the allowed error adds up from; none where only the correctly rounded value will do."""
        if not self.row.is_inexact:
            return []
        expected, spacing = self.expected, self.spacing
        terms = list(spec_terms(expected, self.accuracy, self.dtype, spacing))
        if terms and expected.integer_slack is not None and self.integer_inputs:
            is_held = widen(self.rounded) == expected.value
            terms = on_integers(terms, expected, self.accuracy, self.dtype, spacing, is_held)
        if self.slack:
            terms = (terms or [in_ulps("rounding the result", 0.5, spacing)]) + self.slack.terms(expected, spacing)
        return [*terms, *self.further]

    @cached_property
    def allowed(self) -> Array | None:
        """The absolute error allowed, or None if there are no terms."""
        return total(terms) if (terms := self.terms) else None

    @cached_property
    def open(self) -> Array:
        """The elements for which anything is right."""
        anything = np.asarray(self.expected.open)
        if not self.row.is_inexact:
            return anything
        size = self.expected.magnitude  # whether finite terms overflow depends on their order
        return np.asarray(anything | (size > accumulator(self.dtype).max) & (self.finite_inputs | np.isfinite(size)))

    def compare(self, got: Array, signed_zeros: bool = True) -> Comparison:
        if self.allowed is None and got.tobytes() == self.rounded.tobytes():
            return Comparison(None)
        signed_zeros = signed_zeros and self._has_signed_zeros
        if self.allowed is None:
            comparison = Comparison(_differ(widen(got), widen(self.rounded), signed_zeros))
        else:
            comparison = self._within(widen(got), self.allowed, signed_zeros)
        wrong = comparison.wrong
        if wrong is None or not wrong.any():
            return Comparison(None, comparison.worst_ulp, comparison.worst_share)
        for other in self.expected.also:
            value = np.broadcast_to(other, got.shape)
            instead = replace(self, expected=replace(self.expected, value=value, also=()))
            alternative = instead.compare(got, signed_zeros).wrong
            wrong = wrong & (False if alternative is None else alternative)
        wrong = np.asarray(wrong & ~self.open)
        return replace(comparison, wrong=wrong if wrong.any() else None)

    def errors_in_ulps(self, got: Array) -> Array:
        """Infinite where only one of the two is finite."""
        value = self.expected.value
        if not self.row.is_inexact:
            return np.asarray(np.abs(got.astype(float) - self.rounded.astype(float)))
        return np.asarray(np.nan_to_num(np.abs(widen(got) - value) / self.spacing, nan=np.inf, posinf=np.inf))

    @property
    def _has_signed_zeros(self) -> bool:
        """In a sum the sign of a zero depends on the order, and in complex arithmetic on the formula."""
        kind = self.accuracy.kind
        is_fixed = kind == "copied" or (kind != "accumulated" and not self.row.is_complex)
        if self.row.is_narrow_float and not self.row.holds(-0.0):
            return False
        return is_fixed and self.accuracy.zero_sign == "checked"

    def _within(self, got: Array, allowed: Array, signed_zeros: bool) -> Comparison:
        value = self.expected.value
        error = np.abs(got - value)
        right = np.asarray((error <= allowed) & (error < np.inf))
        # Underflow says nothing of a kernel's accuracy.
        telling = right & (allowed > 0) & (error > accumulator(self.dtype).smallest_normal)
        worst_ulp, worst_share = (
            float(np.maximum.reduce(error / unit, None, where=telling, initial=0.0)) for unit in (self.spacing, allowed)
        )
        if not right.all():
            rounded = widen(self.rounded)
            near_overflow = np.abs(value) + allowed >= self.row.max
            if self.row.is_complex:  # the standards' complex infinities and NaNs are widely interchanged
                right = right | (~np.isfinite(got) & (~np.isfinite(rounded) | near_overflow))
            elif self.row.is_narrow:  # its bounds take in the rounding, which may be to the step past its largest
                past = np.abs(value) + allowed >= self.row.max + ulp(np.array(self.row.max), self.dtype)
                overflowed = ~_differ(got, widen(round_to(np.sign(value) * np.inf, self.dtype)), False)
                may_overflow = past & (self.accuracy.overflow != "saturates")
                right = right | ~_differ(got, rounded, False) | (may_overflow & overflowed)
            else:
                right = right | ~_differ(got, rounded, False) | (near_overflow & (got == np.sign(value) * np.inf))
        if signed_zeros and not value.all():
            right = right & ~((value == 0) & (got == 0) & (np.signbit(got) != np.signbit(value)))
        return Comparison(np.asarray(~right), worst_ulp, worst_share)


def _differ(got: Array, want: Array, signed_zeros: bool) -> Array:
    if got.dtype.kind == "c":
        return np.asarray(_differ(got.real, want.real, signed_zeros) | _differ(got.imag, want.imag, signed_zeros))
    differ = got != want
    if got.dtype.kind == "f":
        if signed_zeros:
            differ = differ | (np.signbit(got) != np.signbit(want))
        differ = differ & ~(np.isnan(got) & np.isnan(want))
    return np.asarray(differ)
