"""A spec may define calls that the standard does not. A library may refuse those; if it answers, it must be right."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from opconform import Unsupported

Call = Callable[..., Any]


class DTypeOutsideTheStandard(Exception):
    """Counts as a missing kernel."""


def defined_for(kinds: tuple[Any, ...], call: Call) -> Call:
    """`kinds` are the library's dtypes that the standard lets the first argument have."""

    @wraps(call)
    def called(x: Any, *args: Any, **keywords: Any) -> Any:
        try:
            return call(x, *args, **keywords)
        except Unsupported:
            raise
        except Exception as error:
            if x.dtype in kinds:
                raise
            raise DTypeOutsideTheStandard(f"{type(error).__name__}: {error}") from error

    return called


def left_open(why: str, is_open: Callable[..., bool], call: Call) -> Call:
    """`is_open` takes the arguments of the call."""

    @wraps(call)
    def called(*args: Any, **keywords: Any) -> Any:
        try:
            return call(*args, **keywords)
        except Exception as error:
            if is_open(*args):
                raise Unsupported(f"the standard does not define {why}") from error
            raise

    return called


def slices_past_an_end(x: Any, slices: Any) -> bool:
    def is_past(length: int, start: int | None, stop: int | None, step: int | None) -> bool:
        lowest, highest = (-length, length) if (step or 1) > 0 else (-length - 1, max(0, length - 1))
        is_start_past = start is not None and not -length <= start <= max(0, length - 1)
        return is_start_past or (stop is not None and not lowest <= stop <= highest)

    is_valid = len(slices) <= x.ndim and all(step != 0 for *_, step in slices)
    return is_valid and any(is_past(length, *bounds) for length, bounds in zip(x.shape, slices, strict=False))
