"""The cases of the dynamic mode: series of calls, each of which one compiled function makes in turn."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from opconform.arguments import Args, as_sent, tensors
from opconform.cases.case import Case, Scope, result
from opconform.cases.data_groups import DataGroup, fills_for
from opconform.cases.filling import make_case
from opconform.cases.label import Label, Variant
from opconform.cases.series_plans import Plan, plans, shapes_in
from opconform.judge.answer import Result
from opconform.unknowns import OpenShape, open_shapes


@dataclass(frozen=True, eq=False)
class Series:
    calls: Sequence[Case]

    @cached_property
    def shapes(self) -> tuple[OpenShape, ...]:
        """Of the tensors that the binding gets."""
        return open_shapes([[array.shape for array in tensors(args).values()] for args in self._passed])

    @cached_property
    def variables(self) -> tuple[str, ...]:
        """The plain arguments that the compiled function takes; the others are constants in it.

        Floats always are among them, since Dynamo makes a variable of any float that is not a literal.
        """
        first, *later = self._passed
        return tuple(
            name
            for name, value in first.items()
            if not tensors({name: value}) and (type(value) is float or any(args[name] != value for args in later))
        )

    @property
    def _passed(self) -> list[Args]:
        return [_passed(call) for call in self.calls]


@dataclass(frozen=True, eq=False, kw_only=True)
class Turn(Case):
    """One call of a series. It is judged by itself, after the earlier ones have been made."""

    series: Series
    earlier: tuple["Turn", ...] = ()

    @property
    def remarks(self) -> list[str]:
        if not self.earlier:
            return ["in the first call of the compiled function"]
        return [f"after calls of the same compiled function with {'; '.join(each.changing for each in self.earlier)}"]

    @property
    def changing(self) -> str:
        """What it gives for all that differs between the calls."""
        args, series = _passed(self), self.series
        shapes = zip(tensors(args).items(), series.shapes, strict=True)
        words = [f"{name} {list(array.shape)}" for (name, array), shape in shapes if shape != array.shape]
        return ", ".join(words + [f"{name}={args[name]}" for name in series.variables])

    def repeats_but_for(self, one: float, other: float) -> bool:
        """Whether an earlier call has other numbers, and would have the same if these two were one."""

        def merged(value: object) -> object:
            return tuple(map(merged, value)) if isinstance(value, tuple) else one if value == other else value

        own = self._numbers
        return any(each._numbers != own and merged(each._numbers) == merged(own) for each in self.earlier)

    @property
    def _numbers(self) -> tuple[object, ...]:
        return tuple(_passed(self)[name] for name in self.series.variables)


def turns(calls: Sequence[Case]) -> list[Turn]:
    series = Series(calls)
    made: list[Turn] = []
    for call in calls:
        made.append(Turn(**vars(replace(call)), series=series, earlier=tuple(made)))
    return made


def series_cases(
    scope: Scope,
    data_group: DataGroup = "one",
    admits: Callable[[Case], bool] = lambda case: isinstance(case.answer, Result),
    takes: Callable[[str], bool] = lambda _: True,
) -> Iterator[Turn]:
    """`takes` says whether the binding takes an argument in some form."""
    if scope.dtype not in scope.spec.model.dtypes.supported:
        return
    fill = fills_for(scope.spec, scope.dtype, data_group)[0]
    for plan in plans(scope):
        if (scope.only or plan.name).startswith(plan.name) and (not plan.form or takes(plan.form)):
            calls = [case for case in _cases(scope, plan, fill) if admits(case)]
            yield from turns(calls) if calls[1:] else ()


def _cases(scope: Scope, plan: Plan, fill: str) -> Iterator[Case]:
    for number, drawn in enumerate(plan.calls(), 1):
        label = Label("swept", f"{plan.name}-call-{number}", _shape_class(drawn), fill)
        case = make_case(scope, label, drawn, fill, maybe_invalid=True)
        if plan.scalar:
            value = str(drawn[plan.scalar].item()).strip("()")
            others = tuple(name for name in scope.spec.model.gradient if name != plan.scalar)
            question = case.question._replace(only=others)
            case = case.varied(Variant("form", "scalar", plan.scalar, value), form=plan.form, question=question)
        yield case


def _shape_class(drawn: Args) -> str:
    lengths = [length for shape in shapes_in(drawn) for length in shape]
    return "zero-size" if 0 in lengths else "long-axis" if max(lengths, default=0) > 1000 else "small"


def _passed(case: Case) -> Args:
    args = as_sent(case.args, result(case).spec.keywords)
    scalar = (case.form or "").removesuffix("-as-scalar")
    return args | {scalar: args[scalar].item()} if scalar else args
