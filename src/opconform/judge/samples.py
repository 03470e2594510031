"""Tests whether scores are independent draws of their distribution. Each test counts an event."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from opconform.distributions import Scores
from opconform.dtypes import Array
from opconform.judge.chance import allowed, evidence, limit

LONGEST_STREAM = 2**22  # elements, among which dependence is sought
WRONG_DISTRIBUTION, NOT_INDEPENDENT = "wrong distribution", "not independent"


@dataclass(frozen=True)
class Failure:
    headline: str
    detail: str
    script: tuple[str, ...] = ()  # that fails likewise, given `out` with a row for each call; if one can be written


@dataclass(frozen=True)
class _Event:
    words: str
    holds: Array  # with a row for each call
    low: float  # the least probability that it may have
    high: float


def failure_of(scores: Scores) -> Failure | None:
    """Only the first: each test takes for granted what those before it have tried."""
    tests = (_intervals, _repeated_run, _ties, _lags, _places)
    return next((failure for test in tests for failure in test(scores)), None)


def _intervals(scores: Scores) -> Iterator[Failure]:
    """Below each cut; between each two neighbours; and between each cut and its mirror image, for both tails."""
    ordered, cuts = np.sort(scores.values, axis=None), len(scores.cuts)
    counts, low, high = (
        np.concatenate([[0], each])
        for each in (np.searchsorted(ordered, scores.cuts, "right"), scores.low, scores.high)
    )
    each = np.arange(1, cuts + 1)
    first = np.concatenate([each * 0, each[:-1], each[: cuts // 2]])
    last = np.concatenate([each, each[1:], each[::-1][: cuts // 2]])
    found = evidence(counts[last] - counts[first], ordered.size, low[last] - high[first], high[last] - low[first])
    if found.max() > limit(len(found)):
        event = _between(scores, first[found.argmax()] - 1, last[found.argmax()] - 1)
        yield _counted(scores, WRONG_DISTRIBUTION, event, event.holds, len(found), "elements", "")


def _repeated_run(scores: Scores) -> Iterator[Failure]:
    """Two equal runs anywhere, of a length that chance cannot give."""
    stream = _outcomes(scores).ravel()[:LONGEST_STREAM]
    if scores.commonest >= 1 or stream.size < 2:
        return
    length = 2 ** math.ceil(math.log2(max(1, limit(stream.size**2) / -math.log(scores.commonest))))
    if 2 * length > stream.size:
        return
    hashes = stream.view(np.uint64) if stream.dtype == float else stream.astype(np.uint64)
    for half in (2**power for power in range(length.bit_length() - 1)):
        hashes = (hashes[:-half] ^ hashes[:-half] >> 29) * 0x9E3779B97F4A7C15 + hashes[half:] + 1
    ordered = np.sort(hashes)
    if (is_twice := ordered[1:] == ordered[:-1]).any():
        start = int(np.isin(hashes, ordered[1:][is_twice]).argmax())
        other = int(np.flatnonzero(hashes == hashes[start])[1])
        if (stream[start : start + length] == stream[other : other + length]).all():
            places = " and ".join(_place(scores, at) for at in (start, other))
            runs = [f"{_flat(scores)}[{at} : {at + length}]" for at in (start, other)]
            script = (f'assert ({runs[0]} != {runs[1]}).any(), "a run repeats"',) if scores.is_source else ()
            detail = f"the same {length:,} outcomes start at {places}, a lag of {other - start:,}"
            yield Failure(f"{NOT_INDEPENDENT}: a run of outcomes repeats", detail, script)


def _ties(scores: Scores) -> Iterator[Failure]:
    """A generator of few bits soon repeats a value. The k-th does with a probability under k * `commonest`."""
    first = np.sort(_outcomes(scores).ravel()[: int(0.5 / scores.commonest)])  # np.unique is far slower on integers
    ties, high = int(np.sum(first[1:] == first[:-1])), first.size * scores.commonest / 2
    if evidence(ties, first.size, 0, high) > limit(1):
        least = first.size - allowed(first.size, 0, high, 1)[1]
        script = f"count = np.unique({_flat(scores)}[:{first.size}]).size", f"assert count >= {least}, count"
        detail = f"the first {first.size:,} elements have {first.size - ties:,}, and must have {least:,} or more"
        yield Failure(f"{WRONG_DISTRIBUTION}: too few distinct values", detail, script * scores.is_source)


def _lags(scores: Scores) -> Iterator[Failure]:
    """At every lag at once, with the calls laid end to end: an event must be no more or less likely after another.

    How many elements follow an event is itself random, so each possible number counts as a test.
    """
    for event in _events(scores, (0, 0.5), (0.25, 0.75)):
        if event.low > 0.5:  # the rarer one tells more
            event = _Event(f"~({event.words})", ~event.holds, 1 - event.high, 1 - event.low)
        holds = event.holds.ravel()[:LONGEST_STREAM]
        for lag in _likeliest_lags(holds):
            chosen = holds[lag:][holds[:-lag]]
            if evidence(chosen.sum(), chosen.size, event.low, event.high) > limit(holds.size**2):
                calls, rest = divmod(lag, event.holds.shape[1])
                headline = f"{NOT_INDEPENDENT}: {'positions' if rest else 'calls'} are correlated"
                distance = f"{lag:,} places" if rest else f"{calls} calls"
                which = f"elements that lie {distance} after one for which it does"
                picked = f".ravel()[:{holds.size}]\nholds = holds[{lag}:][holds[:-{lag}]]"
                yield _counted(scores, headline, event, chosen, holds.size**2, which, picked)


def _likeliest_lags(holds: Array) -> list[int]:
    """The two at which the circular autocorrelation is furthest from 0."""
    from scipy import fft  # slow to import, and several times as fast as NumPy's

    length = fft.next_fast_len(holds.size + 1, real=True)
    spectrum = fft.rfft(holds.astype(np.float32) - np.float32(holds.mean()), length)
    lag = 1 + int(np.abs(fft.irfft(spectrum.real**2 + spectrum.imag**2, length)[1 : length // 2 + 1]).argmax())
    return [each for each in (lag, length - lag) if each < holds.size]


def _places(scores: Scores) -> Iterator[Failure]:
    """The same in parts of the tensor, over all the calls."""
    events = [*_events(scores, (0, 1 / 64), (0, 0.5), (0, 63 / 64), (0.25, 0.75))]
    if scores.commonest < 1 and len(outcomes := _outcomes(scores)) > 1:
        words = f"{scores.name}[1:] == ({scores.name})[:-1]"
        events.append(_Event(words, outcomes[1:] == outcomes[:-1], 0, scores.commonest))
    row = scores.values.shape[-1] if scores.values.ndim > 2 else 1
    for event in events:
        counts = event.holds.sum(0)
        parts, tests = [*_extreme_parts(counts, row)], 64 * counts.size
        sums, sizes = np.array([(counts[part].sum(), counts[part].size) for part in parts]).T
        found = evidence(sums, sizes * len(event.holds), event.low, event.high)
        if found.max() > limit(tests):
            part = parts[found.argmax()]
            index = f"{part.start}:{part.stop}" + (f":{part.step}" if part.step else "")
            headline, which = f"{WRONG_DISTRIBUTION} in a part of the tensor", f"elements at the flat indices {index}"
            yield _counted(scores, headline, event, event.holds[:, part], tests, which, f"[:, {index}]")


def _extreme_parts(counts: Array, row: int) -> Iterator[slice]:
    """Heads and tails; and of the blocks and of the lanes of each width, those with the least and the most."""
    size = counts.size
    for width in {row, *(2**power for power in range(size.bit_length()))}:
        yield from (slice(0, width), slice(size - width, size))
        blocks = counts[: size - size % width].reshape(-1, width)
        by_block, by_lane = blocks.sum(1), blocks.sum(0)
        for extreme in (np.argmin, np.argmax):
            yield slice(start := int(extreme(by_block)) * width, start + width)
            yield slice(int(extreme(by_lane)), blocks.size, width)


def _events(scores: Scores, *shares: tuple[float, float]) -> Iterator[_Event]:
    """That a value lies between the cuts which are nearest to these probabilities; 0 stands for no lower cut."""

    def cut(share: float) -> int:
        return int(np.argmin(np.abs(scores.low + scores.high - 2 * share))) if share else -1

    pairs = dict.fromkeys((cut(low), cut(high)) for low, high in shares)
    return (_between(scores, first, last) for first, last in pairs if first < last)


def _between(scores: Scores, first: int, last: int) -> _Event:
    """Above one cut, or above none for -1, and at most another."""
    values, name = scores.values.reshape(len(scores.values), -1), scores.name
    words = f"~{name}" if values.dtype == bool else f"{name} <= {scores.cuts[last].item()!r}"
    holds, low, high = values <= scores.cuts[last], scores.low[last], scores.high[last]
    if first < 0:
        return _Event(words, holds, low, high)
    words = f"({name} > {scores.cuts[first].item()!r}) & ({words})"
    return _Event(words, holds & (values > scores.cuts[first]), low - scores.high[first], high - scores.low[first])


def _counted(
    scores: Scores, headline: str, event: _Event, holds: Array, tests: int, which: str, picked: str
) -> Failure:
    """`holds` are the elements that the test counted, which `picked` picks in a script."""
    least, most = allowed(holds.size, event.low, event.high, tests)
    count = int(holds.sum())
    detail = (
        f"{event.words} holds for {count:,} of the {holds.size:,} {which}, a share of {count / holds.size:.4g}\n"
        f"its probability is {max(event.low, 0):.4g} to {min(event.high, 1):.4g}: chance allows {least:,} to {most:,}"
    )
    script = (
        *f"holds = ({event.words}){picked}".splitlines(),
        f"assert {least} / {holds.size} <= holds.mean() <= {most} / {holds.size}, holds.mean()",
    )
    return Failure(headline, detail, script * scores.is_source)


def _outcomes(scores: Scores) -> Array:
    outcomes = scores.values if scores.outcomes is None else scores.outcomes
    return outcomes.reshape(len(outcomes), -1)


def _flat(scores: Scores) -> str:
    return f"{scores.name}.ravel()"


def _place(scores: Scores, at: int) -> str:
    call, index = divmod(at, scores.values[0].size)
    return f"flat index {index:,} of call {call + 1}"
