"""Elementwise ops, and those that create a tensor."""

from typing import Any

from opconform.dtypes import DType
from opconform.workloads.operands import Operand, Rule, SpecCall, needs, spec, unless_one

_UNARY = {"neg": "negative", "sgn": "sign", "bitwise_not": "bitwise_invert", "log_sigmoid_forward": "log_sigmoid"}
_BINARY = {
    "mul": "multiply", "eq": "equal", "ne": "not_equal", "lt": "less", "le": "less_equal", "gt": "greater",
    "ge": "greater_equal", "__lshift__": "bitwise_left_shift", "__rshift__": "bitwise_right_shift",
}  # fmt: skip


def _unary(op: str) -> Rule:
    return lambda self: spec(op, x=self)


def _binary(op: str) -> Rule:
    return lambda self, other: spec(op, x=self, y=other)


def _divide(self: Operand, other: Any, rounding_mode: str | None = None) -> SpecCall:
    op = "divide" if rounding_mode is None or "float" in self.dtype else "floor_divide"
    return spec(op, x=self, y=other, rounding_mode=rounding_mode)


def _elu(self: Operand, alpha: float, scale: float, input_scale: float) -> SpecCall:
    if (round(alpha, 6), round(scale, 6), input_scale) == (1.673263, 1.050701, 1):
        return spec("selu", x=self)
    needs(scale == input_scale == 1, "a scale")
    return spec("elu", x=self, alpha=alpha)


def _cast(self: Operand, result: Operand) -> SpecCall:
    needs(self.dtype != result.dtype, "no change of dtype")
    return spec("astype", x=self, dtype=DType(result.dtype))


def _masked_fill(self: Operand, mask: Operand, value: Any) -> SpecCall:
    needs(not isinstance(value, Operand), "a tensor for the value")
    return spec("masked_fill", x=self, mask=mask, value=value)


def _fill(self: Operand, value: Any) -> SpecCall:
    """To fill with a tensor of rank 0 is to copy it."""
    if isinstance(value, Operand):
        return spec("copy", x=self, source=value)
    return spec("fill", x=self, value=value)


def _full(result: Operand, fill_value: Any) -> SpecCall:
    needs(not isinstance(fill_value, Operand), "a tensor for the value")
    return spec("full", shape=result.shape, value=fill_value, dtype=DType(result.dtype))


def _blank(op: str) -> Rule:
    return lambda result: spec(op, shape=result.shape, dtype=DType(result.dtype))


def _like(op: str) -> Rule:
    return lambda self, result: spec(op, x=self, dtype=None if self.dtype == result.dtype else DType(result.dtype))


def _full_like(self: Operand, result: Operand, fill_value: Any) -> SpecCall:
    """A number is rounded to the dtype of the call, so that must be the result's."""
    is_alike = self.dtype == result.dtype and not isinstance(fill_value, Operand)
    return spec("full_like", x=self, value=fill_value) if is_alike else _full(result, fill_value)


RULES: dict[str, Rule] = {
    **{name: _unary(op) for name, op in _UNARY.items()},
    **{name: _binary(op) for name, op in _BINARY.items()},
    "add": lambda self, other, alpha: spec("add", x=self, y=other, alpha=unless_one(alpha)),
    "sub": lambda self, other, alpha: spec("subtract", x=self, y=other, alpha=unless_one(alpha)),
    "rsub": lambda self, other, alpha: spec("subtract", x=other, y=self, alpha=unless_one(alpha)),
    "div": _divide,
    "clamp": lambda self, min, max: spec("clip", x=self, min=min, max=max),
    "clamp_min": lambda self, min: spec("clip", x=self, min=min, max=None),
    "clamp_max": lambda self, max: spec("clip", x=self, min=None, max=max),
    "round": lambda self, decimals=None: spec("round", x=self, decimals=decimals),
    "gelu": lambda self, approximate: spec("gelu", x=self, approximate=approximate == "tanh"),
    "elu": _elu,
    "nan_to_num": lambda self, nan, posinf, neginf: spec(
        "nan_to_num", x=self, nan=nan or 0.0, posinf=posinf, neginf=neginf
    ),
    "masked_fill": _masked_fill,
    "_to_copy": _cast,
    **dict.fromkeys(("full", "new_full"), _full),
    **{name: _blank(op) for op in ("zeros", "ones") for name in (op, f"new_{op}")},
    **{op: _like(op) for op in ("zeros_like", "ones_like")},
    "full_like": _full_like,
    "isin.Tensor_Tensor": lambda elements, test_elements, invert: spec(
        "isin", x=elements, y=test_elements, invert=invert
    ),
    "isin.Tensor_Scalar": lambda elements, test_element, invert: spec(
        "isin", x=elements, y=test_element, invert=invert
    ),
    "zero": lambda result: _full(result, 0),
    "fill": _fill,
    "scalar_tensor": lambda result, s: _full(result, s),
    "arange": lambda result, end, start=0, step=1: spec(
        "arange", start=start, stop=end, step=step, dtype=DType(result.dtype)
    ),
    "linspace": lambda result, start, end, steps: spec(
        "linspace", start=start, stop=end, num=steps, dtype=DType(result.dtype)
    ),
    "eye": lambda result, n, m=None: spec("eye", rows=n, columns=m, dtype=DType(result.dtype)),
}
