"""Judges the draws of a random op: what their seeds did, their range, and then their distribution."""

import zlib
from collections.abc import Iterator

import numpy as np

from opconform.distributions import Distribution, Either
from opconform.draws import Draws
from opconform.dtypes import Array, widen
from opconform.judge.chance import limit
from opconform.judge.problem import Evidence, Problem
from opconform.judge.samples import Failure, failure_of
from opconform.judge.wording import number


def problems_of_draws(law: Distribution, draws: Draws) -> Iterator[Problem]:
    """All the outputs have the right shape."""
    if not draws.outputs[0].size:
        return
    if draws.again is not None and draws.again.tobytes() != draws.outputs[0].tobytes():
        detail = f"seed={draws.seeds[0]} gave other elements in call {len(draws.seeds) + 1} than in call 1"
        script = ('assert out[0].tobytes() == out[-1].tobytes(), "the same seed gave another result"',)
        yield _problem(
            Failure("the same seed gave another result", detail), Evidence([*draws.seeds, draws.seeds[0]], script)
        )
    twins = _twins(law, draws)
    for is_seeded in (False, True):
        alike = [call for call in twins if (draws.seeds[call] is not None) == is_seeded]
        yield from (_of_twins(draws, call, twins[call]) for call in alike[:1])
    # A call that only repeats another is no further evidence, and would fail every other test too.
    calls = [call for call in range(len(draws.outputs)) if call not in twins]
    sample = np.stack([widen(draws.outputs[call]) for call in calls])
    if failure := failure_of_sample(law, sample):
        lines = (*[f"out = out[{calls}]"] * bool(twins), *(failure.script or _not_this(sample, failure)))
        yield _problem(failure, Evidence(draws.seeds, lines, sample))


def failure_of_sample(law: Distribution, sample: Array) -> Failure | None:
    if (impossible := law.impossible(sample)).any():
        return _out_of_range(law, sample, impossible)
    return next(filter(None, map(failure_of, law.scores(sample))), None)


def _twins(law: Distribution, draws: Draws) -> dict[int, int]:
    """Each call that gave just what an earlier one did, with that one; none where chance could do that."""
    if law.surprise <= limit(len(draws.outputs) ** 2):
        return {}
    first: dict[bytes, int] = {}
    earliest = (first.setdefault(output.tobytes(), call) for call, output in enumerate(draws.outputs))
    return {call: earlier for call, earlier in enumerate(earliest) if earlier != call}


def _of_twins(draws: Draws, call: int, earlier: int) -> Problem:
    seed, its = draws.seeds[call], draws.seeds[earlier]
    headline = "the state does not advance" if seed is None else "another seed gave the same result"
    detail = f"call {call + 1} with seed={seed} gave every element as call {earlier + 1} with seed={its} did"
    if seed is not None and its is not None and (seed ^ its).bit_count() == 1:
        detail += f"; the seeds differ in bit {(seed ^ its).bit_length() - 1}"
    script = (f"assert out[{call}].tobytes() != out[{earlier}].tobytes(), {headline!r}",)
    return _problem(Failure(headline, detail), Evidence(draws.seeds[: call + 1], script))


def _out_of_range(law: Distribution, sample: Array, impossible: Array) -> Failure:
    call, *index = map(int, np.argwhere(impossible)[0])
    value = sample[(call, *index)]
    detail = f"{impossible.sum():,} of {sample.size:,} elements; in call {call + 1}, out{index or ''} = {number(value)}"
    script: tuple[str, ...] = ()
    if law.ends:
        script = ("assert {!r} <= out.min() and out.max() <= {!r}, (out.min(), out.max())".format(*law.ends),)
    elif isinstance(law, Either):
        first, second, error, p = (
            float(np.broadcast_to(each, sample.shape[1:])[tuple(index)])
            for each in (law.first, law.second, law.error, law.probability)
        )
        detail += f", where it is {second:.9g} within {error:.3g} with probability {p:g}, and otherwise {first:g}"
        right = [*[f"got == {first!r}"] * (p < 1), *[f"abs(got - {second!r}) <= {error!r}"] * (p > 0)]
        place = np.ravel_multi_index(index, sample.shape[1:]) if index else 0
        script = f"got = out[{call}, {place}]", f"assert {' or '.join(right)}, got"
    return Failure("an impossible value", f"{detail}\neach must be {law}", script)


def _not_this(sample: Array, failure: Failure) -> tuple[str, ...]:
    """Only the reference can score these draws, so the script knows the wrong ones by their checksum."""
    checksum = zlib.crc32(sample.astype(float).tobytes())
    return ("import zlib", f"assert zlib.crc32(out.astype(float).tobytes()) != {checksum}, {failure.headline!r}")


def _problem(failure: Failure, evidence: Evidence) -> Problem:
    return Problem("value", f"{failure.headline}\n{failure.detail}", evidence=evidence)
