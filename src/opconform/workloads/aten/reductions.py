"""Ops that work along axes."""

from dataclasses import replace
from typing import Any

from opconform.dtypes import DType, Shape
from opconform.workloads.operands import Operand, Rule, SpecCall, needs, spec


def _reduced(op: str, x: Operand, dim: Shape | int | None, keepdim: bool, **more: Any) -> SpecCall:
    axis = dim[0] if isinstance(dim, tuple) and len(dim) == 1 else dim
    return spec(op, x=x, axis=None if axis == () or not x.rank else axis, keepdims=keepdim, **more)


def _asked(x: Operand, dtype: str | None) -> DType | None:
    return DType(dtype) if dtype and dtype != x.dtype else None


def _plain(op: str) -> Rule:
    return lambda self, dim=None, keepdim=False: _reduced(op, self, dim, keepdim)


def _in_a_dtype(op: str) -> Rule:
    return lambda self, dtype, dim=None, keepdim=False: _reduced(op, self, dim, keepdim, dtype=_asked(self, dtype))


def _spread(op: str) -> Rule:
    return lambda self, dim, correction, keepdim: _reduced(
        op, self, dim, keepdim, correction=1 if correction is None else correction
    )


def _position(op: str) -> Rule:
    def rule(self: Operand, dim: int | None, keepdim: bool) -> SpecCall:
        if dim is None:
            return spec(op, x=replace(self, shape=(self.size,), strides=None), axis=0)
        return spec(op, x=self, axis=dim, keepdims=keepdim)

    return rule


def _with_index(op: str) -> Rule:
    return lambda self, dim, keepdim: _reduced(f"{op}_with_index" if self.rank else op, self, dim, keepdim)


def _along(op: str) -> Rule:
    return lambda self, dim, result: spec(op, x=self, axis=dim, dtype=_asked(self, result.dtype))


def _scan(op: str) -> Rule:
    return lambda self, dim, dtype: spec(op, x=self, axis=dim, dtype=_asked(self, dtype))


def _histogram(self: Operand, bins: int, min: float, max: float) -> SpecCall:
    needs(min < max, "the range of the data")
    return spec("histogram", x=self, bins=bins, min=float(min), max=float(max))


RULES: dict[str, Rule] = {
    **{op: _in_a_dtype(op) for op in ("sum", "nansum", "mean", "prod")},
    **{op: _plain(op) for op in ("any", "all", "logsumexp", "count_nonzero")},
    **{name: _plain(op) for op in ("max", "min") for name in (f"a{op}", f"{op}.default")},
    **{f"{op}.dim": _with_index(op) for op in ("max", "min")},
    "median": _plain("median"),
    **{f"{op}.correction": _spread(op) for op in ("var", "std")},
    **{op: _position(op) for op in ("argmax", "argmin")},
    "linalg_vector_norm": lambda self, ord, dim, keepdim, dtype: _reduced(
        "vector_norm", self, dim, keepdim, ord=ord, dtype=_asked(self, dtype)
    ),
    **dict.fromkeys(("_softmax", "_safe_softmax"), _along("softmax")),
    "_log_softmax": _along("log_softmax"),
    "cumsum": _scan("cumulative_sum"),
    "cumprod": _scan("cumulative_prod"),
    "cummax": lambda self, dim: spec("cumulative_max", x=self, axis=dim),
    "cummin": lambda self, dim: spec("cumulative_min", x=self, axis=dim),
    "histc": _histogram,
    "sort": lambda self, dim, descending: spec("sort", x=self, axis=dim, descending=descending),
    "topk": lambda self, k, dim, largest: spec("top_k", x=self, k=k, axis=dim, largest=largest),
}
