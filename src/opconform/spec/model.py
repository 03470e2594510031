"""The spec of an op, as written in YAML."""

from contextlib import suppress
from typing import Annotated, Any, Literal

import numpy as np
from pydantic import BeforeValidator, Field, StringConstraints, model_validator
from pydantic.json_schema import SkipJsonSchema

from opconform import dtypes
from opconform.errors import unknown
from opconform.spec.borrowed import FRAMEWORKS
from opconform.spec.kinds import AnyKind
from opconform.spec.kinds.mixed import MixingKind
from opconform.spec.literals import DTypeName, DTypeNames, Names, listed
from opconform.yamlfile import Misplaced, Model

RESULT_RULES = ("same", "index", "real", "complex", "accumulator")
AccuracyKind = Literal["copied", "exact", "ulp", "accumulated", "distribution"]
Edge = Literal["zero-size", "special-value", "long", "invalid-argument"]
CaseName = Annotated[str, BeforeValidator(str), StringConstraints(pattern=r"^[^/]+$")]


class DTypes(Model):
    supported: DTypeNames = Field(min_length=1)
    """The op is defined for these; a framework may still lack the kernel."""
    invalid: DTypeNames = ()
    """The call must raise."""
    unspecified: DTypeNames = ()
    """Anything but a crash is right."""

    @property
    def primary(self) -> str:
        """The dtype that gets the whole sweep of shapes."""
        return next(dtype for dtype in ("float32", "int32", "complex64", *self.supported) if dtype in self.supported)


class Accuracy(Model):
    kind: AccuracyKind = "ulp"
    """Moved bit for bit; correctly rounded; within a budget of ulps; within the bound that the reference derives; or
    drawn from the distribution that it gives."""
    ulp: float | None = Field(default=None, gt=0)
    times: float | None = Field(default=None, ge=1, allow_inf_nan=False)
    """Allows so many times the error that a borrowed reference makes itself, in the same dtype."""
    reason: str = ""
    """Why the op needs a budget of its own, or an absolute term."""
    zero_sign: Literal["checked", "open"] = "checked"
    overflow: Literal["non-finite", "saturates", "either"] = "non-finite"
    """What becomes of a result that is too large for a narrow float: infinity or NaN, or the largest number."""

    @model_validator(mode="before")
    @classmethod
    def _measured_is_accumulated(cls, written: Any) -> Any:
        return {"kind": "accumulated"} | written if isinstance(written, dict) and "times" in written else written

    @model_validator(mode="after")
    def _explained(self) -> "Accuracy":
        if self.times and self.kind in ("copied", "exact", "distribution"):
            raise ValueError(f"'{self.kind}' allows no error, so it takes no 'times'")
        if self.ulp is not None and self.kind in ("copied", "exact", "distribution"):
            raise ValueError(f"'{self.kind}' allows no ulps")
        if self.ulp is not None and self.ulp > 8 and not self.reason:
            raise ValueError("a budget above 8 ulp needs a reason")
        return self

    @property
    def budget(self) -> float:
        return self.ulp or (8.0 if self.kind == "ulp" else 0.0)

    def __str__(self) -> str:
        stated = {
            "copied": "bit for bit",
            "exact": "exact, or correctly rounded",
            "ulp": f"within {self.budget:g} ulp",
            "accumulated": "within a bound from the number and magnitudes of the terms",
            "distribution": "drawn from its distribution, independently, and as its seed determines",
        }[self.kind]
        if self.times:
            further = f", and {self.budget:g} ulp" if self.budget else ""
            stated = f"within {self.times:g} times the error of its reference in the same dtype{further}"
        overflow = {
            "non-finite": "",
            "saturates": "; what overflows a narrow float saturates",
            "either": "; what overflows a narrow float may saturate",
        }[self.overflow]
        return f"{stated}{overflow}. {self.reason}".strip()


class Expect(Model):
    """Literal facts about one output. They test the reference too."""

    shape: tuple[int, ...] | None = None
    dtype: DTypeName | None = None
    values: Any = None
    at: tuple[tuple[tuple[int, ...], Any], ...] = ()
    """Pairs of an index and the value there."""


class Declared(Model):
    args: dict[str, Any]
    dtypes: DTypeNames = ()
    """By default that which its first tensor states, or else the primary one; `all` means all that the op supports."""
    grid: dict[str, Annotated[list[Any], Field(min_length=1)]] = Field(default={})
    """One case for each combination; `$name` in `args` and `expect` stands for the value."""
    build: str | None = None
    """A generator function that takes the grid's values and returns further arguments."""
    expect: Annotated[
        tuple[dict[str, Any], ...], BeforeValidator(listed, json_schema_input_type=Expect | list[Expect])
    ] = ()
    # A label for the reader. Only "dtype" changes the judging: a missing kernel then counts as a rejection.
    raises: Literal["shape", "axis", "index", "value", "type", "dtype"] | None = None
    unspecified: str | None = None
    """Why the standards leave this call open."""
    level: Literal["smoke", "nightly"] = "smoke"
    """The first level that runs it."""
    is_added: SkipJsonSchema[bool] = False  # it comes from a user's file of cases

    @model_validator(mode="after")
    def _one_outcome(self) -> "Declared":
        if sum(map(bool, (self.expect, self.raises, self.unspecified))) > 1:
            raise ValueError("give only one of 'expect', 'raises' and 'unspecified'")
        return self


class AddedCases(Model):
    """Further cases for an op that another file defines."""

    format: Literal[1] = 1
    op: str
    cases: dict[CaseName, Declared]


def stated_dtype(tensor: Any) -> str | None:
    """Of an array, or of a tensor as a spec writes it; for a list of tensors, of the first."""
    first = tensor[0] if isinstance(tensor, list | tuple) and tensor else tensor
    if isinstance(first, np.ndarray):
        return dtypes.name_of(first.dtype)
    if isinstance(first, dict) and "dtype" in first:
        with suppress(ValueError):  # reading the tensor says what is wrong with it
            return dtypes.canonical(str(first["dtype"]))
    return None


class SpecModel(Model):
    """The semantics and edge cases of one tensor operator."""

    format: Literal[1] = 1
    op: Annotated[str, StringConstraints(pattern=r"^\w+$")]
    extends: str | None = None
    """The template `_NAME.yaml`, beside this spec or among the stock ones."""
    summary: str
    semantics: str = ""
    reference: str
    """`module.function`, in a module beside the spec or among the stock references.

    A private spec may borrow a framework's function instead, as `torch:module.function` or `jax:module.function`.
    """
    generator: str | None = None
    """`module.function` that draws the arguments which the kinds cannot."""
    args: dict[str, AnyKind] = Field(min_length=1)
    dtypes: DTypes
    result: Names = ("same",)
    """The dtype of each output: same, index, real, complex, accumulator, a dtype, or a dtype argument's name."""
    accuracy: Annotated[
        Accuracy,
        BeforeValidator(
            lambda value: {"kind": value} if isinstance(value, str) else value,
            json_schema_input_type=Accuracy | AccuracyKind,
        ),
    ]
    elementwise: bool = False
    """Each output element depends only on the same element of each operand."""
    eager_only: bool = False
    """Frameworks do it through an object that holds state, so it is not compiled, mapped or made part of a program."""
    may_be_view: bool | None = None
    """Whether a result may share memory with an input. By default it may only if the accuracy is `copied`."""
    copies_with: str | None = None
    """An argument that asks for a copy: where it is true, the result may not be a view after all."""
    gradient: Names = ()
    """The arguments in which the op is differentiable."""
    derivative: str | None = None
    """`module.function` with the formula of the backward pass. Without one, the reference is differentiated."""
    lacks: dict[Edge, str] = Field(default={})
    """The kinds of edge that the op does not have, and why."""
    cases: dict[CaseName, Declared] = Field(default={})

    @model_validator(mode="after")
    def _names_resolve(self) -> "SpecModel":
        def check(location: tuple[str, ...], what: str, name: object, choices: list[str]) -> None:
            if isinstance(name, str) and name not in choices:
                raise Misplaced(location, unknown(what, name, choices))

        names = list(self.args)
        for name, kind in self.args.items():
            for key in ("of", "like", "broadcasts_with", "into", "along"):
                check(("args", name, key), "argument", getattr(kind, key, None), names)
            for tensor in getattr(kind, "tensors", ()):
                check(("args", name, "tensors"), "earlier argument", tensor, names[: names.index(name)])
            if isinstance(kind, MixingKind) and (not kind.keyword or kind.default is not None or kind.reference):
                raise Misplaced(("args", name), "this kind is a keyword whose default is null, and has no reference")
            if kind.derivative and not (kind.reference and self.derivative):
                raise Misplaced(("args", name, "derivative"), "needs a reference beside it, and the spec's derivative")
            if kind.reference and not kind.keyword:
                raise Misplaced(("args", name, "reference"), "only a keyword has a reference of its own")
            if kind.keyword and not (kind.has_default and isinstance(kind.default, str | int | float | None)):
                raise Misplaced(
                    ("args", name, "keyword"), "a keyword needs a default: null, a number, a flag or a word"
                )
            if kind.updates and not kind.keyword:
                raise Misplaced(("args", name, "updates"), "only a keyword can make a call update its tensors")
            for state in kind.updates:
                check(("args", name, "updates"), "argument", state, names)
        for name in self.gradient:
            check(("gradient",), "argument", name, names)
        check(("copies_with",), "argument", self.copies_with, names)
        for rule in self.result:
            check(("result",), "result rule", rule, [*RESULT_RULES, *dtypes.ROWS, *names])
        for case_name, case in self.cases.items():
            for name in case.args:
                check(("cases", case_name, "args", name), "argument", name, names)
            if not self.dtypes_of(case):
                raise Misplaced(("cases", case_name, "dtypes"), "the op supports none of these dtypes")
        return self

    @model_validator(mode="after")
    def _borrowing_fits(self) -> "SpecModel":
        if not self.is_borrowed:
            if self.accuracy.times:
                raise Misplaced(("accuracy", "times"), "needs a reference such as torch:module.function, to measure")
            return self
        framework, _, name = self.reference.partition(":")
        if framework not in FRAMEWORKS:
            raise Misplaced(("reference",), unknown("framework", framework, FRAMEWORKS))
        if "." not in name or not all(part.isidentifier() for part in name.split(".")):
            raise Misplaced(("reference",), f"expected {framework}:module.function")
        if self.accuracy.kind == "accumulated" and not self.accuracy.times:
            raise Misplaced(("accuracy",), "a borrowed reference derives no bound; write {times: 2} or the like")
        if own := [name for name, kind in self.args.items() if kind.reference]:
            raise Misplaced(("args", own[0], "reference"), "a borrowed reference takes every keyword itself")
        return self

    @model_validator(mode="after")
    def _randomness_fits(self) -> "SpecModel":
        seeds = [name for name, kind in self.args.items() if kind.kind == "seed"]
        if seeds != ["seed"] * self.is_random or any(self.args[name].keyword for name in seeds):
            raise Misplaced(("accuracy",), "'distribution' and the argument 'seed: {kind: seed}' go together")
        if self.is_random and (self.is_borrowed or self.elementwise):
            raise Misplaced(("accuracy",), "a random op is not elementwise, and its reference cannot be borrowed")
        if self.is_random and self.gradient and not self.derivative:
            raise Misplaced(("gradient",), "the gradient of a random op needs a 'derivative'")
        return self

    @property
    def is_random(self) -> bool:
        return self.accuracy.kind == "distribution"

    @property
    def is_function(self) -> bool:
        """Whether it is a plain function of its tensors, which can be mapped, or be a step of a program."""
        return not (self.is_random or self.eager_only)

    @property
    def is_borrowed(self) -> bool:
        return ":" in self.reference

    @property
    def in_order(self) -> tuple[str, ...]:
        """The arguments that every binding takes."""
        return tuple(name for name, kind in self.args.items() if not kind.keyword)

    @property
    def operands(self) -> list[str]:
        """The tensors that have the case's dtype."""
        free = {name: kind for name, kind in self.args.items() if not getattr(kind, "dtype", None)}
        numbers = (name for name, kind in free.items() if getattr(kind, "holds", None) in (None, "coordinates"))
        return [name for name in numbers if free[name].kind in ("tensor", "tensors")]

    @property
    def index_arguments(self) -> list[str]:
        return [name for name, kind in self.args.items() if kind.kind == "indices" or getattr(kind, "holds", None)]

    @property
    def keywords(self) -> dict[str, Any]:
        """Each with its default."""
        return {name: kind.default for name, kind in self.args.items() if kind.keyword}

    @property
    def stateless_keywords(self) -> list[str]:
        """Only the memory check gives the others."""
        return [name for name in self.keywords if not self.args[name].updates]

    @property
    def is_view_allowed(self) -> bool:
        return self.accuracy.kind == "copied" if self.may_be_view is None else self.may_be_view

    def may_share_memory(self, args: dict[str, Any]) -> bool:
        return self.is_view_allowed and not (self.copies_with and args[self.copies_with])

    @property
    def mixing(self) -> dict[str, MixingKind]:
        """The keywords that mix dtypes."""
        return {name: kind for name, kind in self.args.items() if isinstance(kind, MixingKind)}

    def result_rule(self, output: int) -> str:
        """The last rule holds for any further outputs."""
        return self.result[min(output, len(self.result) - 1)]

    def changes_the_arithmetic(self, keyword: str) -> bool:
        """Whether a call that gives it works in other dtypes, or by another formula."""
        return keyword in self.mixing or bool(keyword and self.args[keyword].reference)

    @property
    def has_derived_calls(self) -> bool:
        """A function of each element of one tensor has nothing to get wrong."""
        return not (self.elementwise and "invalid-argument" in self.lacks)

    @property
    def gradient_dtypes(self) -> tuple[str, ...]:
        """In which its gradients are checked."""
        wide = (dtype for dtype in self.dtypes.supported if dtype not in dtypes.NARROW)
        return tuple(filter(dtypes.is_inexact, wide)) if self.gradient else ()

    def dtypes_of(self, case: Declared) -> tuple[str, ...]:
        allowed = self.dtypes.supported
        if case.dtypes == dtypes.ALL:
            return allowed
        if case.raises or case.unspecified:
            allowed += self.dtypes.invalid + self.dtypes.unspecified
        stated = next((stated_dtype(case.args.get(name)) for name in self.operands), None)
        usual = stated if stated and stated in allowed else self.dtypes.primary
        return tuple(dtype for dtype in case.dtypes or (usual,) if dtype in allowed)
