"""What the reference of a random op returns: the law of its output, in place of one value."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from opconform import dtypes
from opconform.dtypes import Array, Shape

DOUBT = 4  # eps of the accumulator, by which a kernel's cumulative probabilities may be off
ALGORITHM = 64  # the same, in units of the scale, by which a formula such as Box-Muller's may miss its value
_TAILS = 2.0 ** -np.arange(10.5, 21, 0.5)
_GRID = np.concatenate([_TAILS[::-1], np.arange(1, 1024) / 1024, 1 - _TAILS])


@dataclass(frozen=True)
class Scores:
    """A number for each element of some draws. Those of a right kernel are independent, and share one distribution."""

    name: str
    values: Array  # with the calls in the first axis
    cuts: Array  # ascending
    low: Array  # the least probability that a value is at most each cut
    high: Array
    is_source: bool = False  # whether the name is a NumPy expression in `out`
    outcomes: Array | None = None  # that show where a stream repeats; by default the values
    commonest: float = 1.0  # no outcome has a greater probability

    @classmethod
    def near(cls, name: str, values: Array, cuts: Array, shares: Array, doubt: float, **more: object) -> "Scores":
        return cls(name, values, cuts, np.maximum(shares - doubt, 0), np.minimum(shares + doubt, 1), **more)  # type: ignore[arg-type]

    @classmethod
    def spread(cls, name: str, below: Array, width: Array, doubt: float, **more: object) -> "Scores":
        """Uniform ones, for outcomes of unlike laws: each gets a random place within its own step of probability."""
        return cls.near(name, below + width * _stream("places").random(below.shape), _GRID, _GRID, doubt, **more)


class Distribution(ABC):
    """A `sample` holds the widened outputs of some calls, along a new first axis."""

    @abstractmethod
    def example(self) -> Array:
        """A draw, always the same one."""

    @abstractmethod
    def impossible(self, sample: Array) -> Array:
        """The elements that no right kernel gives."""

    @abstractmethod
    def scores(self, sample: Array) -> Iterator[Scores]:
        """Of a sample with nothing impossible."""

    @property
    @abstractmethod
    def surprise(self) -> float:
        """No one output has a probability above exp(-surprise)."""

    @abstractmethod
    def __str__(self) -> str:
        """What each element must be, as in `a whole number from 0 to 9`."""

    @property
    def ends(self) -> tuple[float, float] | None:
        """Where it is only by their range that elements are impossible."""
        return None


@dataclass(frozen=True)
class Continuous(Distribution):
    """Independent elements, each `location + scale * z`, where z has this `cdf` and its inverse `quantile`."""

    shape: Shape
    dtype: str
    cdf: Callable[[Array], Array]
    quantile: Callable[[Array], Array]
    low: Array | float  # no element lies below it, or below its rounding
    high: Array | float
    location: Array | float = 0.0
    scale: Array | float = 1.0
    doubt: float = 0.0  # by how much more than usual a cumulative probability may be off

    def example(self) -> Array:
        values = self.location + self.scale * self.quantile(_stream("example").random(self.shape))
        return np.asarray(np.clip(values, self.low, self.high))

    def impossible(self, sample: Array) -> Array:
        low, high = self._ends
        return np.asarray(~((sample >= low) & (sample <= high)))

    def scores(self, sample: Array) -> Iterator[Scores]:
        z, accumulator = self.quantile(_GRID), dtypes.accumulator(self.dtype)
        slack = self._rounding(z) + ALGORITHM * accumulator.eps * (1 + np.abs(z))
        low, high = np.maximum(self.cdf(z - slack) - self._doubt, 0), np.minimum(self.cdf(z + slack) + self._doubt, 1)
        if np.ndim(self.location) or np.ndim(self.scale):
            standard = (sample - self.location) / self.scale
            yield Scores("(out - location) / scale", standard, z, low, high, False, sample, self._commonest)
        else:
            yield Scores("out", sample, self.location + self.scale * z, low, high, True, sample, self._commonest)

    @property
    def surprise(self) -> float:
        return -math.prod(self.shape) * math.log(self._commonest)

    def __str__(self) -> str:
        return "a number from {!r} to {!r}".format(*self.ends) if self.ends else "a number within its range"

    @property
    def ends(self) -> tuple[float, float] | None:
        low, high = self._ends
        return None if low.ndim or high.ndim else (float(low), float(high))

    @cached_property
    def _ends(self) -> tuple[Array, Array]:
        low, high = (dtypes.widen(dtypes.round_to(np.asarray(end, float), self.dtype)) for end in (self.low, self.high))
        return np.minimum(self.low, low), np.maximum(self.high, high)

    @property
    def _doubt(self) -> float:
        return self.doubt + DOUBT * dtypes.accumulator(self.dtype).eps

    def _rounding(self, z: Array) -> Array:
        """An eps for the result, and half of one each for the location, z, the scale and their product."""
        row, shift = dtypes.row(self.dtype), np.max(np.abs(self.location / self.scale), initial=0)
        steps = 1.5 if shift or np.any(self.scale != 1) else 0.0
        underflow = row.smallest_normal / np.min(self.scale, initial=np.inf)
        return np.asarray(1.02 * row.eps * (1.5 * shift + (1 + steps) * np.abs(z)) + underflow)

    @cached_property
    def _commonest(self) -> float:
        z = self.quantile(_GRID)
        widest = np.max(self.cdf(z + self._rounding(z)) - self.cdf(z - self._rounding(z)))
        return min(1.0, 1.25 * float(widest) + 2 * self._doubt)


@dataclass(frozen=True)
class Either(Distribution):
    """Independent elements, each `second` with this `probability`, and otherwise `first`. All three broadcast."""

    dtype: str
    first: Array | float
    second: Array | float
    probability: Array | float
    error: Array | float = 0.0  # that `second` may have
    open: Array | bool = False  # the elements for which anything is right
    doubt: float = 0.0  # by how much more than usual a probability may be off

    def example(self) -> Array:
        return np.where(_stream("example").random(self._shape) < self.probability, self.second, self.first)

    def impossible(self, sample: Array) -> Array:
        is_first = (sample == self.first) & np.less(self.probability, 1)
        return np.asarray(~(is_first | (self._is_second(sample) & np.greater(self.probability, 0)) | self.open))

    def scores(self, sample: Array) -> Iterator[Scores]:
        chosen, p = sample != self.first, np.asarray(self.probability)
        if is_hidden := not self._is_telling.all():  # an own draw stands in for each choice that the values hide
            chosen = np.where(self._is_telling, chosen, _stream("hidden").random(sample.shape) < p)
        commonest = min(1.0, float(np.max(np.maximum(p, 1 - p))) + self._doubt)
        if p.min() < p.max():
            below, width = np.where(chosen, 1 - p, 0), np.where(chosen, p, 1 - p)
            yield Scores.spread("the place of out", below, width, self._doubt, outcomes=chosen, commonest=commonest)
            return
        is_source = not is_hidden and not np.ndim(self.first)
        name, share = f"(out != {'first' if np.ndim(self.first) else self.first})", 1 - p.ravel()[:1]
        yield Scores.near(name, chosen, np.array([False]), share, self._doubt, is_source=is_source, commonest=commonest)

    @property
    def surprise(self) -> float:
        likeliest = np.minimum(np.maximum(self.probability, 1 - self.probability) + self._doubt, 1)
        return -float(np.sum(np.log(likeliest) * self._is_telling))

    def __str__(self) -> str:
        first, second = ("its own value" if np.ndim(each) else f"{each:g}" for each in (self.first, self.second))
        return f"{first} or {second}, where that has a probability above 0"

    @property
    def _shape(self) -> Shape:
        return np.broadcast_shapes(*map(np.shape, (self.first, self.second, self.probability)))

    @property
    def _doubt(self) -> float:
        return self.doubt + DOUBT * dtypes.accumulator(self.dtype).eps

    def _is_second(self, values: Array | float) -> Array:
        return np.asarray((values == self.second) | (np.abs(values - self.second) <= self.error))

    @cached_property
    def _is_telling(self) -> Array:
        return np.broadcast_to(~(self._is_second(self.first) | self.open), self._shape)


@dataclass(frozen=True)
class Integers(Distribution):
    """Independent elements, each equally likely to be any integer from `low` up to, but not, `high`."""

    shape: Shape
    dtype: str
    low: int
    high: int

    def example(self) -> Array:
        return np.asarray(_stream("example").integers(self.low, self.high, self.shape, np.dtype(self.dtype)))

    def impossible(self, sample: Array) -> Array:
        return np.asarray((sample < self.low) | (sample >= self.high))

    def scores(self, sample: Array) -> Iterator[Scores]:
        span = self.high - self.low
        chosen = range(1, span) if span <= 2048 else sorted({1, span - 1, *(int(span * at) for at in _GRID)} - {0})
        if chosen:
            cuts = np.array([self.low + count - 1 for count in chosen], self.dtype)
            shares = np.array([self.share_of(count) for count in chosen])
            yield Scores.near("out", sample, cuts, shares, _FLOAT32_DOUBT, is_source=True, commonest=self._commonest)
        if span >= 2**16:  # a kernel that scales a float has none but high bits
            bytes_ = np.arange(255)
            doubt = _FLOAT32_DOUBT + 512 / span
            yield Scores.near("out % 256", sample % 256, bytes_, (bytes_ + 1) / 256, doubt, is_source=True)

    def share_of(self, count: int) -> float:
        """The probability of the lowest so many values."""
        return count / (self.high - self.low)

    @property
    def surprise(self) -> float:
        return -math.prod(self.shape) * math.log(self._commonest)

    def __str__(self) -> str:
        return f"a whole number from {self.low} to {self.high - 1}"

    @property
    def ends(self) -> tuple[float, float]:
        return self.low, self.high - 1

    @property
    def _commonest(self) -> float:
        return min(1.0, self.share_of(1) + 2 * _FLOAT32_DOUBT)


@dataclass(frozen=True)
class Permutation(Distribution):
    """The integers below `length`, equally likely in any order."""

    length: int

    def example(self) -> Array:
        return _stream("example").permutation(self.length)

    def impossible(self, sample: Array) -> Array:
        return np.asarray((sample < 0) | (sample >= self.length) | _repeats(sample))

    def scores(self, sample: Array) -> Iterator[Scores]:
        """The rank of each element among those from it onwards. These ranks are independent, and each is uniform."""
        sample = sample.astype(np.int64)
        rank, left = sample - _smaller_before(sample), np.arange(self.length, 0, -1)
        yield Scores.spread("the rank of out among the later ones", rank / left, 1 / left, _FLOAT32_DOUBT)
        # A shuffle that never swaps an element with itself shifts those ranks too little to show.
        stays = (sample == np.arange(self.length)).any(1, keepdims=True)
        deranged = np.array([sum((-1) ** k / math.factorial(k) for k in range(min(self.length, 20) + 1))])
        name, doubt = f"(out == np.arange({self.length})).any(1, keepdims=True)", self.length * _FLOAT32_DOUBT
        yield Scores.near(name, stays, np.array([False]), deranged, doubt, is_source=True)

    @property
    def surprise(self) -> float:
        return -float(np.log(np.minimum(1 / np.arange(1, self.length + 1) + 2 * _FLOAT32_DOUBT, 1)).sum())

    def __str__(self) -> str:
        return f"a whole number below {self.length} that no other element is"


@dataclass(frozen=True)
class Categorical(Distribution):
    """For each row of `weights`, `count` places in it, drawn in turn with probabilities in proportion to them."""

    weights: Array
    dtype: str  # of the weights
    count: int
    replacement: bool = True  # whether a place can be drawn again
    doubt: float = 0.0  # by how much more than usual a cumulative probability may be off

    def example(self) -> Array:
        rows, stream = self._rows, _stream("example")
        if self.replacement:
            stacked = (np.cumsum(rows, -1) + np.arange(len(rows))[:, None]).ravel()
            targets = stream.uniform(1e-9, 1 - 1e-9, (len(rows), self.count)) + np.arange(len(rows))[:, None]
            drawn = np.searchsorted(stacked, targets) % rows.shape[1]
        else:
            with np.errstate(divide="ignore"):
                drawn = np.argsort(stream.exponential(size=rows.shape) / rows, -1)[:, : self.count]
        return np.asarray(drawn.reshape(*self.weights.shape[:-1], self.count))

    def impossible(self, sample: Array) -> Array:
        inside = np.clip(sample, 0, self.weights.shape[-1] - 1).astype(np.int64)
        wrong = (inside != sample) | (np.take_along_axis(self.weights[None], inside, -1) == 0)
        return np.asarray(wrong if self.replacement else wrong | _repeats(sample))

    def scores(self, sample: Array) -> Iterator[Scores]:
        """A bias towards some places shows in their own order, and one towards heavy weights in that of the weights."""
        drawn, rows = sample.reshape(len(sample), -1, self.count).astype(np.int64), self._rows
        commonest = min(1.0, float(rows.max()) + 2 * self._doubt) if self.replacement else 1.0
        below, width = (each.reshape(sample.shape) for each in self._steps(rows, drawn))
        yield Scores.spread("the place of out", below, width, self._doubt, outcomes=sample, commonest=commonest)
        order = np.argsort(rows, -1, kind="stable")
        ranks = np.take_along_axis(np.argsort(order, -1)[None], drawn, -1)
        below, width = (each.reshape(sample.shape) for each in self._steps(np.take_along_axis(rows, order, -1), ranks))
        yield Scores.spread("the place of out by weight", below, width, self._doubt)

    @property
    def surprise(self) -> float:
        likeliest = np.minimum(self._rows.max(-1) + 2 * self._doubt, 1)
        return -float(np.log(likeliest).sum()) * (self.count if self.replacement else 1)

    def __str__(self) -> str:
        return "the place of a weight above 0" + ", and no other of its row" * (not self.replacement)

    @cached_property
    def _rows(self) -> Array:
        rows = self.weights.reshape(-1, self.weights.shape[-1])
        return np.asarray(rows / rows.sum(-1, keepdims=True))

    @property
    def _doubt(self) -> float:
        """A kernel adds up the weights in the accumulator."""
        return self.doubt + (DOUBT + int(self.weights.shape[-1]) / 2) * dtypes.accumulator(self.dtype).eps

    def _steps(self, rows: Array, drawn: Array) -> tuple[Array, Array]:
        """For each draw, given those before it: the probability of a lower place, and that of its own."""
        own = np.take_along_axis(rows[None], drawn, -1)
        if self.replacement:
            return np.take_along_axis((np.cumsum(rows, -1) - rows)[None], drawn, -1), own
        # What is left is added up from the weights that are never drawn, since subtracting the others would cancel.
        never = np.repeat(rows[None], len(drawn), 0)
        np.put_along_axis(never, drawn, 0, -1)
        below = np.take_along_axis(np.cumsum(never, -1), drawn, -1)
        for at in range(1, self.count):
            below[..., :at] += own[..., at : at + 1] * (drawn[..., at : at + 1] < drawn[..., :at])
        left = never.sum(-1, keepdims=True) + np.cumsum(own[..., ::-1], -1)[..., ::-1]
        return below / left, own / left


_FLOAT32_DOUBT = DOUBT * dtypes.row("float32").eps


def _stream(purpose: str) -> np.random.Generator:
    """One that no kernel shares."""
    return np.random.default_rng(list(f"opconform's own {purpose}".encode()))


def _repeats(sample: Array) -> Array:
    """The elements that equal an earlier one in their last axis."""
    order = np.argsort(sample, -1, kind="stable")
    ordered, found = np.take_along_axis(sample, order, -1), np.zeros(sample.shape, bool)
    np.put_along_axis(found, order[..., 1:], ordered[..., 1:] == ordered[..., :-1], -1)
    return found


def _smaller_before(rows: Array) -> Array:
    """For each element of each permutation, how many earlier ones are smaller. It is a radix sort that counts."""
    values, counts, places = rows, np.zeros_like(rows), np.arange(rows.shape[-1])
    for bit in reversed(range(rows.shape[-1].bit_length())):
        # Values with the same higher bits lie together, in their first order, from the place that those bits name.
        start, is_set = values >> (bit + 1) << (bit + 1), (values >> bit) & 1 == 1
        clear = np.cumsum(~is_set, -1) - start // 2
        moved = np.where(is_set, places + (1 << bit) - clear, start + clear - 1)
        before = values, counts + clear * is_set
        values, counts = np.empty_like(rows), np.empty_like(rows)
        for target, source in zip((values, counts), before, strict=True):
            np.put_along_axis(target, moved, source, -1)
    return np.take_along_axis(counts, rows, -1)
