"""Random ops. Each case brings a seed of its own."""

from typing import Any

from opconform.dtypes import DType
from opconform.workloads.operands import Operand, Rule, SpecCall, needs, spec


def _drawn(op: str, result: Operand, **args: Any) -> SpecCall:
    return spec(op, shape=result.shape, dtype=DType(result.dtype), **args)


def _randint(result: Operand, high: int, low: int = 0) -> SpecCall:
    return _drawn("randint", result, low=low, high=high)


def _bernoulli(self: Operand, p: Operand | float | None = None) -> SpecCall:
    if not isinstance(p, Operand):
        return spec("bernoulli", x=self, p=p)
    needs((p.shape, p.dtype) == (self.shape, self.dtype), "probabilities of another shape or dtype")
    return spec("bernoulli", x=p)


def _uniform(result: Operand, from_: float = 0.0, to: float = 1.0) -> SpecCall:
    return _drawn("uniform", result, low=from_, high=to)


RULES: dict[str, Rule] = {
    **dict.fromkeys(("rand", "rand_like", "uniform"), _uniform),
    **dict.fromkeys(("randn", "randn_like"), lambda result: _drawn("normal", result)),
    **dict.fromkeys(("randint", "randint_like"), _randint),
    "normal": lambda result, mean, std: _drawn("normal", result, mean=mean, std=std),
    "exponential": lambda result, lambd: _drawn("exponential", result, rate=lambd),
    "randperm": lambda result, n: spec("randperm", n=n, dtype=DType(result.dtype)),
    "bernoulli": _bernoulli,
    "multinomial": lambda self, num_samples, replacement: spec(
        "multinomial", weights=self, num_samples=num_samples, replacement=replacement
    ),
    "native_dropout": lambda input, p, train: spec("dropout", x=input, p=p, training=train is not False),
}
