"""Tells a slip in a kernel, such as a misspelt name, from an API that the binding itself cannot find."""

import re
import traceback
from collections.abc import Iterator
from types import CodeType, NoneType

from opconform.adapter import Adapter
from opconform.binding import Call, resolve
from opconform.source import nested_code
from opconform.spec.files import stock_folder
from opconform.worker.authorship import own_function
from opconform.worker.protocol import ErrorOrigin

_KEYWORD = re.compile(r"""unexpected keyword argument ['"]?(\w+)|'(\w+)' is an invalid keyword argument""")
_PLAIN_VALUES = (NoneType, int, float, complex, str, tuple, list, dict)


def kind_of_slip(error: BaseException, call: Call, adapter: Adapter) -> ErrorOrigin | None:
    """By the frame that spells the name, since decorators and `__getattr__` add frames below it."""
    if isinstance(error, AttributeError):
        # No version of any framework gives None or a tuple another attribute.
        if not (name := error.name) or isinstance(error.obj, _PLAIN_VALUES):
            return "slip"
    elif isinstance(error, TypeError) and (found := _KEYWORD.search(str(error))):
        name = found[1] or found[2]
    else:
        return None
    frames = [frame.f_code for frame, _ in traceback.walk_tb(error.__traceback__)]
    if isinstance(call, str):
        return "inexpressible" if name in re.split(r"[.:]", call) and not _exists(call) else "slip"
    spelling = [code for code in frames if name in _words(code)]
    culprit = (spelling or [code for code in frames if code.co_name != "__getattr__"])[-1]
    return "not-found" if _is_of_binding(culprit, call, adapter) else "slip"


def _exists(name: str) -> bool:
    """A method is looked up on each tensor, so it is taken not to."""
    try:
        return not name.startswith(".") and bool(resolve(name))
    except AttributeError:
        return False


def _words(code: CodeType) -> Iterator[object]:
    yield from code.co_names
    for constant in code.co_consts:
        yield from constant if isinstance(constant, tuple) else [constant]


def _is_of_binding(code: CodeType, call: object, adapter: Adapter) -> bool:
    if code.co_filename.startswith(str(stock_folder("adapters"))):  # they hold no kernel
        return True
    function = own_function(call, adapter)
    return function is not None and code in nested_code(function.__code__)
