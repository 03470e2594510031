"""Tells a binding that was written for an adapter from a library's function that an adapter only names."""

import inspect
from collections.abc import Mapping
from functools import partial
from types import FunctionType
from typing import Any

from opconform.adapter import Adapter
from opconform.arguments import takes_keyword
from opconform.binding import native


def own_function(call: object, adapter: Adapter) -> FunctionType | None:
    """Under its decorators. A function from a module that knows nothing of adapters is what is bound."""
    while isinstance(call, partial):
        call = call.func
    function = inspect.unwrap(call)  # type: ignore[arg-type]
    if not isinstance(function, FunctionType):
        return None
    packages = {kind.__module__.partition(".")[0] for kind in type(adapter).__mro__}
    is_own = (
        function.__name__ == "<lambda>"
        or function.__module__.partition(".")[0] in packages
        or any(value is native or value is type(adapter) for value in function.__globals__.values())
    )
    return function if is_own else None


def lacked_keywords(call: Any, keywords: Mapping[str, Any], adapter: Adapter) -> list[str]:
    """Each as the parameter that would take it. A library's parameter of the same name may mean something else."""
    is_own = bool(keywords) and own_function(call, adapter) is not None
    return [
        f"{name}={default!r}"
        for name, default in keywords.items()
        if not (is_own and takes_keyword(call, name, default))
    ]
