"""The arguments of a call as the words of a command line, `NAME=VALUE`, in both directions."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import numpy as np
from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError

from opconform import dtypes
from opconform.arguments import Args
from opconform.errors import UserError
from opconform.repro.literals import shortest
from opconform.spec import npy
from opconform.spec.model import SpecModel

SHOWN_VALUES = 12
# As a failure shows a tensor: `float16[0,3,4]`, or `int8[2]{1,-1}`.
_SHAPED = re.compile(r"\b([A-Za-z]\w*)(\[[-\d, ]*\]) ?(?:\{([^{}:]*)\})?")


def read(words: Iterable[str], model: SpecModel, dtype: str | None = None) -> dict[str, Any]:
    """The arguments as a spec would write them. The files of operands are read in `dtype`, if that is given."""
    written: dict[str, Any] = {}
    for word in words:
        name, equals, text = word.partition("=")
        if not (name and equals and text):
            raise UserError(f"'{word}' is no argument; write NAME=VALUE, as in axis=-1")
        if name in written:
            raise UserError(f"the argument '{name}' is given twice")
        try:
            value = _value(text)
            if name in model.args and model.args[name].takes_tensors:
                value = npy.located(_with_files(value, dtype if name in model.operands else None), Path())
        except ValueError as error:
            raise UserError(f"{name}: {error}") from None
        written[name] = value
    return written


def write(args: Args) -> list[str]:
    """A tensor of many elements has only its dtype and shape."""
    return [f"{name}={_text(value)}" for name, value in args.items()]


def _value(text: str) -> Any:
    """YAML, but Python's tuples and None will do too."""
    if text.endswith(".npy"):  # a path may hold brackets and commas
        return text
    source = _SHAPED.sub(_as_mapping, text.replace("(", "[").replace(")", "]"))
    try:
        return YAML(typ="safe", pure=True).load(re.sub(r"\bNone\b", "null", source))
    except (YAMLError, RecursionError):
        raise ValueError(f"cannot read '{text[:80]}'; write it as in a spec, such as [[1, 2], [3, 4]]") from None


def _as_mapping(shaped: re.Match[str]) -> str:
    dtype, shape, values = shaped.groups()
    listed = "" if values is None else f", values: [{values}]" if "," in values else f", values: {values}"
    return f"{{dtype: {dtypes.canonical(dtype)}, shape: {shape}{listed}}}"


def _with_files(value: Any, dtype: str | None) -> Any:
    """In a tensor, any text that is no number names a file."""
    if isinstance(value, list):
        return [_with_files(item, dtype) for item in value]
    if isinstance(value, str) and not _is_number(value):
        return {"file": value, "dtype": dtype}
    return value


def _is_number(text: str) -> bool:
    try:
        complex(text)
    except ValueError:
        return False
    return True


def _text(value: Any) -> str:
    if isinstance(value, np.ndarray):
        values = f"{{{','.join(map(_text, map(shortest, value.flat)))}}}" if 0 < value.size <= SHOWN_VALUES else ""
        return f"{value.dtype}{_text(value.shape)}{values}"
    if isinstance(value, list | tuple):
        return f"[{','.join(map(_text, value))}]"
    if value is None or isinstance(value, bool):
        return {None: "null", False: "false", True: "true"}[value]
    return str(value).strip("()")
