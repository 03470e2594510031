"""The right values of one output, and the error allowed in each element."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from opconform.dtypes import COMPLEX, Array, accumulator, finfo, is_inexact, real_part, round_to, ulp, widen
from opconform.expected import Expected
from opconform.spec.model import Accuracy

REFERENCE_ULP = 3  # a float64 reference has an error of its own, which shows only in float64 cases


@dataclass(frozen=True)
class Comparison:
    wrong: Array | None  # None if no element is
    worst_ulp: float = 0.0
    worst_share: float = 0.0


@dataclass(frozen=True)
class Slack:
    """What a precision profile adds to the allowed error."""

    ulp: float
    absolute: float
    of_terms: float


@dataclass(frozen=True)
class Target:
    expected: Expected
    dtype: str
    accuracy: Accuracy
    finite_inputs: bool = True
    integer_inputs: bool = False
    slack: Slack | None = None

    @cached_property
    def rounded(self) -> Array:
        return round_to(self.expected.value, self.dtype)

    @cached_property
    def spacing(self) -> Array:
        return ulp(self.expected.value, self.dtype)

    @cached_property
    def allowed(self) -> Array | None:
        """The absolute error allowed; None where only the correctly rounded value will do."""
        allowed, slack = self._allowed_by_spec(), self.slack
        if slack is None or not is_inexact(self.dtype):
            return allowed
        extra = slack.ulp * self.spacing + slack.absolute + np.fmax(slack.of_terms * self.expected.magnitude, 0)
        return np.asarray((self.spacing / 2 if allowed is None else allowed) + extra)

    def _allowed_by_spec(self) -> Array | None:
        expected, kind = self.expected, self.accuracy.kind
        has_terms = kind == "accumulated" or any(map(np.count_nonzero, (expected.roundings, expected.formula_error)))
        if not is_inexact(self.dtype) or not (has_terms or kind == "ulp"):
            return None
        own, wide = finfo(self.dtype), accumulator(self.dtype)
        is_float64 = real_part(self.dtype) == "float64"
        ulps = self.accuracy.budget + (REFERENCE_ULP if is_float64 and self.accuracy.budget else 0)
        if not has_terms:
            return np.asarray(ulps * self.spacing + wide.smallest_normal)
        from_terms = expected.roundings * (wide.eps * expected.magnitude * (1 + is_float64) + wide.smallest_normal)
        from_terms = np.fmax(from_terms + own.eps * expected.formula_error, 0)  # NaN, from 0 * inf, allows nothing
        allowed = from_terms + (ulps + (own is not wide)) * self.spacing + wide.smallest_normal
        if expected.integer_slack is not None and self.integer_inputs:
            inexact_ulps = (widen(self.rounded) != expected.value) + (ulps if expected.integer_slack else 0)
            tight = np.minimum(allowed, expected.integer_slack + inexact_ulps * self.spacing)
            allowed = np.where(expected.magnitude <= 2.0**wide.digits, tight, allowed)
        return np.asarray(allowed)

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
            alternative = replace(self, expected=replace(self.expected, value=value, also=())).compare(got).wrong
            wrong = wrong & (False if alternative is None else alternative)
        wrong = np.asarray(wrong & ~self._open)
        return replace(comparison, wrong=wrong if wrong.any() else None)

    def errors_in_ulps(self, got: Array) -> Array:
        """Infinite where only one of the two is finite."""
        value = self.expected.value
        if not is_inexact(self.dtype):
            return np.asarray(np.abs(got.astype(float) - self.rounded.astype(float)))
        return np.asarray(np.nan_to_num(np.abs(widen(got) - value) / self.spacing, nan=np.inf, posinf=np.inf))

    @property
    def _has_signed_zeros(self) -> bool:
        """In a sum the sign of a zero depends on the order, and in complex arithmetic on the formula."""
        kind = self.accuracy.kind
        is_fixed = kind == "copied" or (kind != "accumulated" and self.dtype not in COMPLEX)
        return is_fixed and self.accuracy.zero_sign == "checked"

    @property
    def _open(self) -> Array:
        anything = np.asarray(self.expected.open)
        if is_inexact(self.dtype):  # whether finite terms overflow depends on their order
            size = self.expected.magnitude
            return np.asarray(
                anything | (size > accumulator(self.dtype).max) & (self.finite_inputs | np.isfinite(size))
            )
        return anything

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
            near_overflow = np.abs(value) + allowed >= finfo(self.dtype).max
            if self.dtype in COMPLEX:  # the standards' complex infinities and NaNs are widely interchanged
                right = right | (~np.isfinite(got) & (~np.isfinite(rounded) | near_overflow))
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
