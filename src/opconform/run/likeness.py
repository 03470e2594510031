"""Gathers, case by case, what all the failures of a new finding have in common."""

import math
import zlib
from collections.abc import Iterable
from os.path import commonprefix

import numpy as np

from opconform import dtypes
from opconform.cases.case import Case
from opconform.dtypes import Array
from opconform.judge.acceptance import MUST_RAISE
from opconform.judge.fingerprint import fingerprint, wrong_values
from opconform.judge.problem import Mismatch, Problem
from opconform.judge.tags import VALUE_TAGS, ValueTag, has_tag, input_has
from opconform.judge.tails import BLOCKS, blocks_of_tail
from opconform.known.case_keys import fields_of
from opconform.known.patterns import narrowest
from opconform.results.elements import SOME_VALUE, VALUES_KEPT, pack
from opconform.results.marks import short_hash
from opconform.results.records import Failure, Pattern

MOST_MESSAGES = 12
_OF_VALUES = tuple(tag for tag in VALUE_TAGS if tag != "negative")
_OF_ANY_INPUT = ("nan", "inf", "limit", "wide-integer")  # some input or other is always small, large or zero
_NARROWER = ("bfloat16", "float16", "float32")
_EVIDENCE = 8  # wrong elements, from which on a ratio that they share is no chance


class Likeness:
    def __init__(self) -> None:
        self.failures: dict[Failure, None] = {}
        self._traits: set[str] | None = None
        self._messages: dict[str, None] = {}
        self._flaws: dict[str, None] = {}
        self._tags = dict.fromkeys(("inputs", "expected", "got"), _OF_VALUES)
        self._narrower = list(_NARROWER)
        self._tails: list[tuple[int, list[int]]] = []  # for each tensor: its size and its blocks
        self._ratios: list[float] = []  # the least and the greatest of each tensor
        self._ulps = 0.0
        self._wrong = self._elements = 0

    def add(self, case: Case, part: Problem, whole: Problem) -> None:
        """`part` is what no known entry covers of the `whole` problem."""
        self.failures[failure_of(case, whole)] = None
        self._traits = traits_of(case) if self._traits is None else self._traits & traits_of(case)
        self._flaws[case.label.flaw if case.label.broken else ""] = None
        if part.mismatch:
            self._add_elements(case, part.mismatch)
        else:
            line = part.message.partition("\n")[0]
            self._messages[(line.partition(MUST_RAISE)[2] or line)[:200]] = None

    def pattern(self, others: Iterable[Case]) -> Pattern:
        """`others` are all the cases of the cell. What they all have sets no failure apart."""
        traits = self._traits or set()
        usual = set(traits)
        for case in others:
            if not (usual := usual & traits_of(case)):
                break
        pattern = Pattern(
            calls=sorted(traits - usual),
            broken=[] if "" in self._flaws else list(self._flaws),
            messages=_few(list(self._messages)),
        )
        if self._wrong:
            pattern.inputs, pattern.expected, pattern.got = (list[str](tags) for tags in self._tags.values())
            pattern.tail = self._tail()
            pattern.blocks = [block for block in BLOCKS if all(block in blocks for _, blocks in self._tails)]
            pattern.wrong = self._wrong
            pattern.share = float(f"{self._wrong / self._elements:.2g}")
            pattern.max_ulp = math.ceil(self._ulps) if math.isfinite(self._ulps) else None
        if self._wrong >= _EVIDENCE:
            pattern.factor = self._factor()
            pattern.fits = next(iter(self._narrower), "") if pattern.max_ulp else ""
        return pattern

    def _add_elements(self, case: Case, mismatch: Mismatch) -> None:
        wrong, tags = mismatch.wrong, self._tags
        got, right = mismatch.got[wrong], mismatch.target.rounded[wrong]

        def is_of_inputs(tag: ValueTag) -> bool:
            is_telling = bool(mismatch.inputs) or tag in _OF_ANY_INPUT
            return is_telling and bool(np.all(input_has(tag, case.args, case.dtype, mismatch) | ~wrong))

        tags["inputs"] = tuple(filter(is_of_inputs, tags["inputs"]))
        tags["expected"] = tuple(tag for tag in tags["expected"] if has_tag(right, tag).all())
        tags["got"] = tuple(tag for tag in tags["got"] if has_tag(got, tag).all())
        self._tails.append((wrong.size, blocks_of_tail(wrong)))
        self._narrower = [dtype for dtype in self._narrower if _fits(got, dtype)]
        self._ratios += _ratios(got, right)
        is_slight = mismatch.imprecise[wrong].all()
        self._ulps = max(self._ulps, float(mismatch.ulps[wrong].max()) if is_slight else math.inf)
        self._wrong, self._elements = self._wrong + got.size, self._elements + wrong.size

    def _tail(self) -> int | None:
        """The block that fits most tensors. A second fault may spoil the others."""

        def share(block: int) -> float:
            fits = [block in blocks for size, blocks in self._tails if size > block]
            return sum(fits) / (len(fits) + 0.5)

        block = max(BLOCKS, key=share)
        return block if share(block) > 0.6 else None

    def _factor(self) -> float | None:
        if not self._ratios:
            return None
        least, most = min(self._ratios), max(self._ratios)
        factor = float(f"{(least + most) / 2:.3g}")
        return factor if factor not in (0, 1) and most - least <= 0.02 * min(abs(factor), 5 * abs(factor - 1)) else None


def traits_of(case: Case) -> set[str]:
    """Each as `KEY=VALUE`, with the key of a known entry, or as `args.NAME=VALUE`."""
    fields = fields_of(case.label)
    return {
        *(f"shape={tag}" for tag in case.shape_tags),
        *(f"{key}={fields[key]}" for key in ("layout", "form", "indices") if fields[key]),
        *([f"steps={narrowest(case.steps)}"] if case.steps else []),
        *(f"args.{name}={value}" for name, value in case.args.items() if type(value) in (str, bool)),
    }


def failure_of(case: Case, problem: Problem) -> Failure:
    """As much of it as lets a later run tell whether it has grown."""
    if not (mismatch := problem.mismatch):
        return Failure(case.name, fingerprint(problem))
    codes = np.where(mismatch.wrong.ravel(), SOME_VALUE, 0).astype(np.uint8)
    hashes = [zlib.crc32(value.tobytes()) % (SOME_VALUE - 1) + 1 for value in wrong_values(mismatch)[:VALUES_KEPT]]
    codes[np.flatnonzero(codes)[:VALUES_KEPT]] = hashes
    worst = float(f"{mismatch.ulps[mismatch.wrong].max():.2g}")
    tensor, ulps = short_hash(mismatch.label), worst if math.isfinite(worst) else None
    return Failure(case.name, fingerprint(problem), tensor, ulps, pack(codes.tobytes()))


def _few(messages: list[str]) -> list[str]:
    return messages if len(messages) <= MOST_MESSAGES else [commonprefix(messages)]  # noqa: RUF071  (no paths)


def _fits(got: Array, dtype: str) -> bool:
    """Whether a float of fewer digits holds each of the values."""
    row = dtypes.row_of(got)
    if not row.is_float or row.eps >= dtypes.row(dtype).eps:
        return False
    return bool(np.all(dtypes.widen(dtypes.round_to(dtypes.widen(got), dtype)) == dtypes.widen(got)))


def _ratios(got: Array, right: Array) -> list[float]:
    """Of the elements of ordinary size."""
    got, right = dtypes.widen(got) * 1.0, dtypes.widen(right) * 1.0
    ordinary = (np.abs(right) > 1e-3) & (np.abs(right) < 1e3) & np.isfinite(got)
    ratios = np.real(got[ordinary] / right[ordinary])
    return [float(ratios.min()), float(ratios.max())] if ratios.size else []
