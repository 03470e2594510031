"""Numbers, dtypes and tensors as a spec writes them."""

import math
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any

import numpy as np
from pydantic import AfterValidator, BeforeValidator, NonNegativeInt, model_validator

from opconform import dtypes
from opconform.dtypes import Array
from opconform.spec import npy
from opconform.spec.npy import MAX_ELEMENTS
from opconform.yamlfile import Model

DTypeName = Annotated[str, AfterValidator(dtypes.canonical)]
DTypeNames = Annotated[tuple[str, ...], BeforeValidator(dtypes.expand, json_schema_input_type=str | list[str])]


def listed(value: Any) -> Any:
    """Lets a single item stand for a list of one."""
    return value if isinstance(value, list | tuple) else [value]


Names = Annotated[tuple[str, ...], BeforeValidator(listed, json_schema_input_type=str | list[str])]


def plain(value: Any) -> Any:
    """Lists as tuples, and the numbers that YAML leaves as text (`nan`, `-inf`, `1+2j`) as numbers."""
    if isinstance(value, list | tuple):
        return tuple(map(plain, value))
    if isinstance(value, str) and value.lower() != "j":
        for number in (float, complex):
            with suppress(ValueError):
                return number(value)
    return value


Plain = Annotated[Any, AfterValidator(plain)]


def to_array(values: Any, dtype: str) -> Array:
    """Floats are rounded to `dtype`; an integer or a boolean must fit it exactly."""
    exact = np.array(plain(values), dtype=object)
    if stray := [value for value in exact.flat if not isinstance(value, int | float | complex)]:
        cause = "rows of unequal length" if isinstance(stray[0], tuple) else f"{stray[0]!r}, which is no number"
        raise ValueError(f"the values hold {cause}")
    try:
        if dtypes.is_inexact(dtype):
            return dtypes.round_to(exact.astype(complex if dtypes.row(dtype).is_complex else float), dtype)
        if (array := exact.astype(dtype)).tolist() == exact.tolist():
            return array
    except (OverflowError, TypeError, ValueError):
        pass
    raise ValueError(f"the values do not fit {dtype}")


class TensorLiteral(Model):
    """A tensor: nested lists, or a mapping. With a shape alone it is filled with seeded values."""

    shape: tuple[NonNegativeInt, ...] | None = None
    values: Any = None
    """Nested, or flat beside a shape; one number fills the shape."""
    count_from: int | None = None
    """Fill with consecutive integers."""
    file: str | None = None
    """A `.npy` file, from the folder of the file that names it. Its values are rounded to `dtype`, if that is given."""
    dtype: DTypeName | None = None

    @model_validator(mode="before")
    @classmethod
    def _bare_values(cls, data: Any) -> Any:
        return data if isinstance(data, dict) else {"values": data}

    @model_validator(mode="after")
    def _sized(self) -> "TensorLiteral":
        if (self.shape is None and self.values is None) == (self.file is None):
            raise ValueError("a tensor needs either a file, or a shape or values")
        if math.prod(filter(None, self.shape or ())) > MAX_ELEMENTS:
            raise ValueError(f"more than the limit of {MAX_ELEMENTS:,} elements")
        return self

    def array(self, dtype: str) -> Array | None:
        """None if only the shape is given."""
        if self.file:
            return npy.read(Path(self.file), self.dtype)
        dtype = self.dtype or dtype
        if self.count_from is not None and self.shape is not None:
            return dtypes.round_to(np.arange(math.prod(self.shape)).reshape(self.shape) + self.count_from, dtype)
        if self.values is None:
            return None
        array = to_array(self.values, dtype)
        if self.shape is None:
            return array
        return np.full(self.shape, array) if array.ndim == 0 else array.reshape(self.shape)
