"""The routines of a random op's cases."""

from collections.abc import Callable
from dataclasses import dataclass, fields, replace

from opconform.adapter import Unsupported
from opconform.arguments import tensors
from opconform.draws import MOST_CALLS, SEED, Draws, draw_more
from opconform.worker.harness import Harness
from opconform.worker.protocol import Returned
from opconform.worker.request import Request, Scripted

COMPILED_SEEDS = 2  # besides the first, since each takes a compilation


@dataclass(frozen=True, kw_only=True)
class Drawn(Returned):
    draws: Draws


@dataclass(frozen=True, kw_only=True)
class Unseeded(Request):
    """One call under a tracer, whose answer no seed can change. Its refusal to seed must not pass for the op's."""

    def run(self, harness: Harness) -> Returned:
        try:
            return _with_seed(self, harness, None, self.mode)
        except Unsupported:  # the generator has no state
            return super().run(harness)


@dataclass(frozen=True, kw_only=True)
class Drawing(Request):
    """Makes its call again and again, with the same seed, with none and with others."""

    reseeds: int

    def run(self, harness: Harness) -> Returned:
        def with_seed(seed: int | None, mode: str = self.mode) -> Returned:
            return _with_seed(self, harness, seed, mode)

        def after_seeding(seed: int | None) -> Returned:
            """A tracer cannot seed a generator that has state, and may keep the seed that it finds."""
            if seed is not None:
                with_seed(seed, "eager")
                harness.forget_compiled()
            return with_seed(None)

        call = with_seed if self.mode == "eager" or not _has_state(with_seed) else after_seeding
        first = call(self.args[SEED])
        if len(first.outputs) != 1:
            return first
        size = max(array.size for array in (*first.outputs, *tensors(self.args).values()))
        limits = (self.reseeds, MOST_CALLS) if self.mode == "eager" else (COMPILED_SEEDS, COMPILED_SEEDS)
        draws = draw_more(lambda seed: call(seed).outputs[0], self.args[SEED], first.outputs[0], size, *limits)
        return Drawn(**vars(first), draws=draws)

    @property
    def scripted(self) -> Scripted:
        return Scripted()


def _with_seed(request: Request, harness: Harness, seed: int | None, mode: str) -> Returned:
    plain = Request(**{each.name: getattr(request, each.name) for each in fields(Request)})
    return replace(plain, args=request.args | {SEED: seed}, mode=mode).run(harness)


def _has_state(with_seed: Callable[[int | None, str], Returned]) -> bool:
    try:
        with_seed(None, "eager")
    except Unsupported:
        return False
    return True
