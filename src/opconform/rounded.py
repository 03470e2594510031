"""Arithmetic that keeps track of how far a kernel which rounds every step may be from the exact result."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, Union, cast

import numpy as np

from opconform.dtypes import Array, Axes, Row, Shape, accumulator

FEW_TERMS = 32  # may be added in the dtype itself, as where windows overlap; more need the accumulator
FUNCTION_ULP = 2  # of a function such as exp, and of a division
Operand = Union["Rounded", Array, complex]
_NONE = cast(Array, np.float64(0))


@dataclass(frozen=True)
class Rounded:
    """An array in a formula. Each step may cost one eps of the dtype, which is twice what rounding does."""

    value: Array  # the exact one
    row: Row  # of the dtype in which each step is stored
    size: Array  # the same formula with the magnitude of each term
    error: Array = _NONE  # that the steps so far may have made; infinite after one that overflows
    doubt: Array = _NONE  # by how much other slopes differ that are right too, at a kink

    __array_ufunc__ = None  # so that `array * rounded` comes here

    @classmethod
    def exact(cls, value: Array | complex, row: Row) -> "Rounded":
        return cls(np.asarray(value), row, np.asarray(np.abs(value), float))

    def constant(self, number: Operand) -> "Rounded":
        """A number or an array of the formula's own, which a kernel rounds to the dtype."""
        return number if isinstance(number, Rounded) else Rounded.exact(np.asarray(number) * 1.0, self.row)._stored()

    @property
    def shape(self) -> Shape:
        return self.value.shape

    @property
    def ndim(self) -> int:
        return self.value.ndim

    # Element by element

    def __neg__(self) -> "Rounded":
        return replace(self, value=-self.value)

    def __add__(self, other: Operand) -> "Rounded":
        a, b = self, self.constant(other)
        doubt = a.doubt if b.doubt is _NONE else a.doubt + b.doubt
        return Rounded(a.value + b.value, a.row, a.size + b.size, a.error + b.error, doubt)._stored()

    def __sub__(self, other: Operand) -> "Rounded":
        return self + -self.constant(other)

    def __rsub__(self, other: Operand) -> "Rounded":
        return -self + other

    def __mul__(self, other: Operand) -> "Rounded":
        return self._product(np.multiply, self.constant(other))._stored()

    __radd__, __rmul__ = __add__, __mul__

    def __truediv__(self, other: Operand) -> "Rounded":
        a, b = self, self.constant(other)
        value, below = a.value / b.value, np.abs(b.value)
        error = np.where(b.error < below, (a.error + np.abs(value) * b.error) / (below - b.error), np.inf)
        return Rounded(value, a.row, a.size / below * (b.size / below), error, a.doubt / below).widened(FUNCTION_ULP)

    def __rtruediv__(self, other: Operand) -> "Rounded":
        return self.constant(other) / self

    def map(self, function: Callable[[Array], Array]) -> "Rounded":
        """A continuous function of each element, which passes on the error of its argument."""
        value, error = np.asarray(function(self.value)), _NONE
        if np.count_nonzero(self.error):
            error = np.fmax(*(np.abs(function(self.value + side * self.error) - value) for side in (-1, 1)))
        return Rounded(value, self.row, np.abs(value), error).widened(FUNCTION_ULP)

    def step(self) -> "Rounded":
        """1 where it is positive and 0 where negative. Anything between is right where it is, or may be, zero."""
        is_kink = np.abs(self.value) <= self.error
        value = np.where(is_kink, 0.5, self.value > 0)
        return Rounded(value, self.row, value, doubt=is_kink / 2)

    def where(self, condition: Array | bool, otherwise: Operand) -> "Rounded":
        pairs = zip(self._parts, self.constant(otherwise)._parts, strict=True)
        value, size, error, doubt = (np.where(condition, ours, theirs) for ours, theirs in pairs)
        return Rounded(value, self.row, size, error, doubt)

    def widened(self, ulps: Array | float) -> "Rounded":
        """After further roundings."""
        # What underflows is flushed, except in a dtype so short that its subnormals are normal in the accumulator.
        least = self.row.smallest_kept
        size = np.abs(self.value)
        error = np.asarray(self.error + ulps * self.row.eps * size + least)
        np.copyto(error, np.inf, where=size > self.row.max)
        return self._with_error(error)

    def scaled(self, factor: Array | float) -> "Rounded":
        """With no rounding, as a kernel scales inside its accumulator."""
        return self._product(np.multiply, Rounded.exact(factor, self.row))

    # Moving and adding up

    def moved(self, move: Callable[[Array], Array]) -> "Rounded":
        """By a function that only copies, such as a transposition."""
        shape = self.shape
        value, size, error, doubt = (
            part if part is _NONE else np.asarray(move(part if part.shape == shape else np.broadcast_to(part, shape)))
            for part in self._parts
        )
        return Rounded(value, self.row, size, error, doubt)

    def __getitem__(self, index: Any) -> "Rounded":
        return self.moved(lambda x: x[index])

    def reshape(self, *shape: int) -> "Rounded":
        return self.moved(lambda x: x.reshape(shape))

    @property
    def mT(self) -> "Rounded":
        return self.moved(lambda x: x.mT)

    def added(self, add: Callable[[Array], Array], terms: Array | int) -> "Rounded":
        """By a function that adds up so many `terms` for each of its results."""
        sums = self.moved(add)
        return sums._accumulated(terms, self._is_whole, np.where(terms <= FEW_TERMS, np.maximum(terms, 1) - 1, 2) / 2)

    def sum(self, axis: Axes = None) -> "Rounded":
        """The axes stay, with a length of 1."""
        sums = self.added(lambda x: x.sum(axis, keepdims=True), self._count(axis))
        if not (summation := self.row.summation):
            return sums
        # Rounding keeps order, so the ends of the terms' ranges give the ends of the sum's, even where it stalls.
        reach = self.error + self.doubt
        (least, _), (_, most) = (summation(self.value + side * reach, axis, self.row.name) for side in (-1, 1))
        return Rounded((least + most) / 2, self.row, sums.size, (most - least) / 2)._stored()

    def mean(self, axis: Axes = None) -> "Rounded":
        return self.scaled(1 / max(self._count(axis), 1)).sum(axis).widened(1)

    def summed_to(self, shape: Shape) -> "Rounded":
        """The gradient of a tensor of this shape, from that of its broadcast."""
        if self.shape == shape:
            return self
        whole = np.broadcast_shapes(self.shape, shape)
        padded = (1,) * (len(whole) - len(shape)) + shape
        axes = tuple(axis for axis, length in enumerate(padded) if length != whole[axis])
        spread = self.moved(lambda x: np.broadcast_to(x, whole))
        return (spread.sum(axes) if axes else spread).reshape(*shape)

    def scattered(self, places: Array, shape: Shape) -> "Rounded":
        """Adds each element to its place, counted in row-major order, in zeros of this shape. Place -1 drops it."""
        whole = np.broadcast_shapes(self.shape, places.shape)
        bins, count = np.broadcast_to(places, whole).ravel() + 1, math.prod(shape) + 1

        def add(x: Array) -> Array:
            if x.dtype.kind == "c":
                return add(x.real) + 1j * add(x.imag)
            return np.bincount(bins, np.broadcast_to(x, whole).ravel(), count)[1:].reshape(shape) * 1.0

        return self.added(add, add(np.ones(())))

    def contracted(self, contract: Callable[[Array, Array], Array], other: "Rounded", terms: int) -> "Rounded":
        """By a function that adds up so many products of the two for each of its results. Each may be rounded."""
        return self._product(contract, other)._accumulated(terms, self._is_whole and other._is_whole, 0.5)

    def __matmul__(self, other: "Rounded") -> "Rounded":
        return self.contracted(np.matmul, other, self.shape[-1])

    def _product(self, multiply: Callable[[Array, Array], Array], other: "Rounded") -> "Rounded":
        def spread(ours: Array, theirs: Array) -> Array:
            if ours is theirs is _NONE:
                return _NONE
            total, reach = _NONE, np.abs(other.value)
            if np.count_nonzero(theirs):
                total, reach = multiply(np.abs(self.value), np.broadcast_to(theirs, other.shape)), reach + theirs
            return total + multiply(np.broadcast_to(ours, self.shape), reach) if np.count_nonzero(ours) else total

        value, size = (np.asarray(multiply(*pair)) for pair in ((self.value, other.value), (self.size, other.size)))
        row = other.row if other.row.summation else self.row
        return Rounded(value, row, size, spread(self.error, other.error), spread(self.doubt, other.doubt))

    def _accumulated(self, terms: Array | int, are_whole: bool, narrow_roundings: Array | float) -> "Rounded":
        """Whole numbers add up exactly in any order, for as long as the sums have enough digits."""
        wide = accumulator(self.row.name)
        in_dtype, in_accumulator = np.asarray(narrow_roundings * self.row.eps), np.asarray(terms / 2 * wide.eps)
        if are_whole:
            in_dtype = in_dtype * ((self.size > 2.0**self.row.digits) & (terms <= FEW_TERMS))
            in_accumulator = in_accumulator * (self.size > 2.0**wide.digits)
        return self._with_error(self.error + (in_dtype + in_accumulator) * self.size)._stored()

    def _stored(self) -> "Rounded":
        """A small whole number that was reached exactly needs no rounding."""
        if np.count_nonzero(self.error) == self.error.size:
            return self.widened(1)
        is_held = (self.error == 0) & (np.rint(self.value) == self.value) & (np.abs(self.value) <= 2.0**self.row.digits)
        return self._with_error(_NONE if is_held.all() else np.where(is_held, 0, self.widened(1).error))

    def _with_error(self, error: Array) -> "Rounded":
        return Rounded(self.value, self.row, self.size, error, self.doubt)

    @property
    def _is_whole(self) -> bool:
        return not self.error.any() and bool((np.rint(self.value) == self.value).all())

    @property
    def _parts(self) -> tuple[Array, Array, Array, Array]:
        return self.value, self.size, self.error, self.doubt

    def _count(self, axis: Axes) -> int:
        return math.prod(self.shape) if axis is None else int(np.prod(np.take(self.shape, np.array(axis, int))))
