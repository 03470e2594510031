"""One call of a real binding, as a planted kernel sees it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np
import torch

from opconform import Array, dtypes
from opconform.arguments import Args, as_sent, leaves, substitute
from opconform.spec.catalog import Spec

from .four_bits import FourBitAdapter

Change = Callable[[Array], Array]
Outputs = list[Any]
_adapter = cache(lambda: FourBitAdapter("cpu"))


@dataclass
class Refused(Exception):
    """Carries an error that the op raises, as against a slip in the planted kernel."""

    error: Exception


@dataclass(frozen=True)
class Call:
    spec: Spec
    real: Callable[..., Any]
    args: Args  # with `out`, in that form
    dtype: str  # the case's
    detail: str  # the kernel's own parameter

    @property
    def tensors(self) -> dict[str, Any]:
        return dict(leaves(self.args, torch.Tensor))

    @property
    def operands(self) -> dict[str, Any]:
        """The tensors in the case's dtype."""
        return {name: x for name, x in self.tensors.items() if dtype_of(x) == self.dtype and name != "out"}

    def run(self, replaced: Args | None = None) -> Outputs:
        """The real kernel, with some arguments replaced."""
        args = as_sent(substitute(self.args, replaced or {}), self.spec.keywords)
        keywords = {name: args.pop(name) for name in (*self.spec.keywords, "out") if name in args}
        try:
            outputs = self.real(*args.values(), **keywords)
        except Exception as error:
            raise Refused(error) from None
        return list(outputs) if isinstance(outputs, tuple | list) else [outputs]

    def reading(self, change: Change, names: Iterable[str] | None = None) -> Outputs:
        """The real kernel, on changed copies of the operands."""
        return self.run({name: changed(self.tensors[name], change) for name in names or self.operands})

    def writing(self, change: Change) -> Outputs:
        """Changed copies of the real kernel's outputs."""
        return [changed(output, change) for output in self.run()]


def dtype_of(tensor: Any) -> str:
    return _adapter().dtype_of(tensor)


def to_numpy(tensor: Any) -> Array:
    return np.array(_adapter().to_numpy(tensor), order="C")


def changed(tensor: Any, change: Change) -> Any:
    """By way of NumPy, in which every dtype can do everything. `change` may write into what it is given."""
    array = to_numpy(tensor)
    with np.errstate(all="ignore"):
        return _adapter().to_tensor(np.array(change(array), array.dtype, order="C"))


def on_floats(change: Callable[[Array, str], Array]) -> Change:
    """Applies `change(wide values, their dtype)` to floats, and to both parts of complex numbers."""

    def apply(array: Array) -> Array:
        dtype = dtypes.name_of(array.dtype)
        if dtypes.is_inexact(dtype):
            for part in (array.real, array.imag) if dtypes.row(dtype).is_complex else (array,):
                real = dtypes.row(dtype).real_part
                part[...] = dtypes.round_to(np.asarray(change(dtypes.widen(part), real)), real)
        return array

    return apply


def through(narrow: str) -> Change:
    return on_floats(lambda x, _: dtypes.widen(dtypes.round_to(x, narrow)))


def spoil(array: Array) -> Array:
    """Makes the last element plainly wrong."""
    last = array.reshape(-1)[-1:]
    if array.dtype.kind in "biu":
        last ^= array.dtype.type(1)
    else:
        last[:] = np.where(np.abs(dtypes.widen(last) - 7) > 3, 7, -7)
    return array


def without_tail(block: int) -> Change:
    """Zeroes what lies past the last whole block."""

    def apply(array: Array) -> Array:
        if array.size > block:
            array.reshape(-1)[array.size - array.size % block :] = 0
        return array

    return apply
