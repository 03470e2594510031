"""Arguments for conversions, ranges, identity matrices and quantization."""

from typing import Any

import numpy as np

from opconform import Draw, Tensor, Unfit, dtypes
from opconform.dtypes import DType
from opconform.edges import edge_scalars

from ..creation import promotions_of


def full_like(draw: Draw) -> dict[str, Any]:
    """Most shapes get only the first value. That is negative where it can be, as the value of a mask is."""
    ordinary, *edges = edge_scalars(draw.dtype)
    own = dtypes.row(draw.dtype)
    values = [ordinary if own.is_bool or own.is_unsigned else -ordinary, *edges]
    return {"x": Tensor(draw.shape()), "value": draw.variant("value", values, in_every_dtype=len(values))}


def full_like_in_another_dtype(draw: Draw) -> dict[str, Any]:
    """Values that would not survive a passage through most dtypes of x."""
    values = {"float32": 1.5 + 2**-20, "int64": 2**40 + 1, "bfloat16": -(2.0**100), "float64": 0.1, "bool": True}
    dtype = draw.pick("dtype", list(values))
    return {"x": Tensor(draw.shape()), "value": values[dtype], "dtype": DType(dtype)}


def asarray(draw: Draw) -> dict[str, Any]:
    return {"x": Tensor(draw.shape()), "dtype": DType(draw.pick("dtype", promotions_of(draw.dtype)))}


def asarray_copied(draw: Draw) -> dict[str, Any]:
    """In its own dtype, since a conversion copies anyway."""
    return {"x": Tensor(draw.shape()), "dtype": DType(draw.dtype)}


def asarray_of_numbers(draw: Draw) -> dict[str, Any]:
    """The dtype's edge values in turn. A sequence with no items says nothing of the axes inside it."""

    def nested(items: Any) -> Any:
        return tuple(map(nested, items)) if isinstance(items, list) else items

    shape = draw.shape((0, 3), most=17)
    if 0 in shape[:-1]:
        raise Unfit
    numbers = np.resize(np.array(edge_scalars(draw.dtype), object), shape or 1).reshape(shape)
    return {"x": None, "dtype": DType(draw.dtype), "numbers": nested(numbers.tolist())}


def arange(draw: Draw) -> dict[str, Any]:
    dtype = draw.dtype
    if dtypes.row(dtype).is_integer:
        top = int(dtypes.row(dtype).max)
        length = draw.size("length", most=min(top // 4, 100_003))
        ranges = {"counting": (0, 1), "strided": (2, 3), "high": (top // 2, 2), "downwards": (3 * length, -3)}
        if dtypes.row(dtype).is_unsigned:
            del ranges["downwards"]
        start, step = ranges[draw.pick("range", list(ranges))]
        # A step of several units may also overshoot the stop.
        short = draw.flag("overshoots") and length > 0 and abs(step) > 1
        return {"start": start, "stop": start + length * step - short * step // abs(step), "step": step}
    info = dtypes.finfo(dtype)
    length = draw.size("length", most=min(2 ** (info.digits - 3), 100_003))
    floats = {"counting": (0.0, 1.0), "tenths": (0.0, 0.1), "offset": (-2.5, 0.3), "downwards": (1.0, -0.25)}
    first, stride = (_held(number, dtype) for number in floats[draw.pick("range", list(floats))])
    stop = _held(first + max(length - draw.flag("overshoots") / 2, 0) * stride, dtype)
    count = (stop - first) / stride
    if stride % 0.25 and abs(count - round(count)) < 2 * info.eps * count:  # rounding would decide the length
        raise Unfit
    return {"start": first, "stop": stop, "step": stride}


def linspace(draw: Draw) -> dict[str, Any]:
    ends = {"unit": (0, 1), "across-zero": (-3.3, 7.1), "downwards": (1000, 0.001), "one-point": (0.1, 0.1)}
    start, stop = (_held(end, draw.dtype) for end in ends[draw.pick("ends", list(ends))])
    imaginary = 2j if dtypes.row(draw.dtype).is_complex else 0
    num, endpoint = draw.size("num", most=100_003), draw.variant("endpoint", (True, False), in_every_dtype=1)
    return {"start": start + imaginary, "stop": stop - imaginary, "num": num, "endpoint": endpoint}


def eye(draw: Draw) -> dict[str, Any]:
    rows = draw.size("rows")
    columns = None if draw.flag("square") else draw.size("columns")
    return {"rows": rows, "columns": columns, "k": draw.variant("k", (0, 1, -2, 1000))}


def quantize_linear(draw: Draw) -> dict[str, Any]:
    return _quantized(draw, draw.dtype, draw.pick("levels", ("int8", "uint8")))


def dequantize_linear(draw: Draw) -> dict[str, Any]:
    return _quantized(draw, "float32", draw.dtype)


def _quantized(draw: Draw, real: str, levels: str) -> dict[str, Any]:
    shape = draw.shape((0, 4))
    axis = draw.axis("axis", len(shape)) if shape and draw.flag("per-axis") else None
    each = () if axis is None else (shape[axis],)
    # Over a scale of 2, every odd number is a tie.
    scales = (2, 2) if draw.pick("scale", ("small", "two")) == "two" else (0.01, 0.5)
    return {
        "x": Tensor(shape),
        "scale": Tensor(each, real, typical=scales, tame=True),
        "zero_point": Tensor(each, levels, typical=(-100, 200), tame=True),
        "axis": axis,
    }


def _held(number: float, dtype: str) -> float:
    """The nearest number that the dtype holds."""
    return float(dtypes.round_to(np.array(float(number)), dtypes.row(dtype).real_part))
