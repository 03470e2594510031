"""What a script of the dynamic mode needs: the calls that the compiled function had before the failing one."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from opconform.arguments import tensors
from opconform.cases.case import Case
from opconform.cases.series import Turn
from opconform.repro import literals
from opconform.repro.staging import Input, new_input
from opconform.repro.steps import steps_for
from opconform.unknowns import Unknown, with_none
from opconform.worker.request import Request


@dataclass(frozen=True)
class SeriesScript:
    """Each call's tensors are numbered, and take the plain names when their turn comes."""

    request: Request
    write_value: Callable[[Any], str]

    @property
    def inputs(self) -> list[Input]:
        return [each for number, call in enumerate(self._calls, 1) for each in _inputs(call, f"_{number}")]

    @property
    def names(self) -> str:
        """Of all that changes between the calls."""
        return _tuple([*(each.name for each in _inputs(self.request)), *map(literals.variable, self.request.variables)])

    @property
    def rows(self) -> list[str]:
        """What each call gives for the `names`. The last is the failing one."""
        return [
            _tuple([
                *(each.name for each in _inputs(call, f"_{number}")),
                *(self.write_value(call.passed[name]) for name in call.variables),
            ])
            for number, call in enumerate(self._calls, 1)
        ]  # fmt: skip

    @property
    def shapes(self) -> list[list[int | None]]:
        return [with_none(shape) for shape in self.request.open_shapes]

    @property
    def named_shapes(self) -> list[str]:
        shapes = self.request.open_shapes
        return [", ".join(n.name if isinstance(n, Unknown) else str(n) for n in shape) for shape in shapes]

    @property
    def constraints(self) -> list[str]:
        lengths = (length for shape in self.request.open_shapes for length in shape)
        return list(dict.fromkeys(f"{n.name} >= {n.least}" for n in lengths if isinstance(n, Unknown)))

    @property
    def _calls(self) -> list[Request]:
        return [*(self.request.series.earlier if self.request.series else ()), self.request]


def with_fewer_calls(case: Turn) -> Iterator[Case]:
    """The shortest first: none of the earlier calls, the first alone, and the first two."""
    return (replace(case, earlier=case.earlier[:count]) for count in range(min(len(case.earlier), 3)))


def with_plain_seeds(case: Case) -> Iterator[Case]:
    assert isinstance(case, Turn)
    for seeds in ("ones", "cycling"):
        *earlier, last = (replace(it, question=it.question._replace(seeds=seeds)) for it in (*case.earlier, case))
        yield replace(last, earlier=tuple(earlier))


def _inputs(call: Request, suffix: str = "") -> list[Input]:
    assert call.scripted
    names = {name: literals.variable(name) for name in tensors(call.passed)}
    seeds = {name: array for name, (_, array) in steps_for(call.scripted, names).seeds.items()}
    arrays = {names[name]: array for name, array in tensors(call.passed).items()} | seeds
    return [new_input(name + suffix, array) for name, array in arrays.items()]


def _tuple(words: Sequence[str]) -> str:
    return f"({', '.join(words)}{',' * (len(words) == 1)})"
