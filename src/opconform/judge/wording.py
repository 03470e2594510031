"""Numbers, tensors and arguments as a reader sees them."""

from typing import Any

import numpy as np

from opconform import dtypes
from opconform.arguments import Args, tensors
from opconform.dtypes import Array

SHOWN_VALUES = 12  # of a tensor, on the line that gives a call
SMALL_CASE = 256  # elements, up to which a finding holds all of its inputs


def number(value: Any) -> str:
    return str(np.float32(value) if dtypes.row_of(value).is_low_precision else value)


def told_apart(first: float, second: float) -> tuple[str, str]:
    """To three digits, or to as many more as it takes for the two to read differently."""
    pairs = [(f"{first:.{digits}g}", f"{second:.{digits}g}") for digits in range(3, 18)]
    return next((pair for pair in pairs if pair[0] != pair[1]), pairs[0])


def arguments_in_words(args: Args) -> str:
    return ", ".join(f"{name}={_argument(value)}" for name, value in args.items())


def tensor_in_words(array: Array, digits: int) -> str:
    """With its first values, rounded so that two right kernels mostly read alike."""
    first = dtypes.widen(array.flat[:SHOWN_VALUES]).tolist()
    values = [f"{value:.{digits}g}" if isinstance(value, float | complex) else str(value) for value in first]
    listed = f" {{{', '.join([*values, *['…'] * (array.size > SHOWN_VALUES)])}}}" if values else ""
    return f"{array.dtype}{list(array.shape)}{listed}"


def further_inputs(args: Args) -> dict[str, str]:
    """The tensors of a small case that are too long for the line that gives its call, each as nested lists."""
    arrays = tensors(args)
    if sum(array.size for array in arrays.values()) > SMALL_CASE:
        return {}
    return {name: _nested(array) for name, array in arrays.items() if array.size > SHOWN_VALUES}


def _nested(array: Any) -> str:
    return f"[{', '.join(map(_nested, array))}]" if array.ndim else number(array)


def _argument(value: Any) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(_argument, value))}]"
    if not isinstance(value, np.ndarray):
        return repr(value)
    described = f"{value.dtype}{list(value.shape)}"
    return f"{described} {{{', '.join(map(number, value.flat))}}}" if 0 < value.size <= SHOWN_VALUES else described
