"""The arguments of a call: by name, each a tensor, a list of tensors or a plain value."""

import inspect
from collections.abc import Callable, Iterator, Mapping
from typing import Any

import numpy as np

from opconform.dtypes import Array

Args = dict[str, Any]


def leaves(args: Mapping[str, Any], kind: type = np.ndarray) -> Iterator[tuple[str, Any]]:
    """The arguments of type `kind`; those in a list are named `xs[0]`, `xs[1]` and so on."""
    for name, value in args.items():
        if isinstance(value, list):
            yield from ((f"{name}[{index}]", item) for index, item in enumerate(value) if isinstance(item, kind))
        elif isinstance(value, kind):
            yield name, value


def argument_of(leaf: str) -> str:
    """`xs` for `xs[0]`. Any other leaf is an argument itself."""
    return leaf.partition("[")[0]


def tensors(args: Mapping[str, Any]) -> dict[str, Array]:
    return dict(leaves(args))


def substitute(args: Mapping[str, Any], new: Mapping[str, Any]) -> Args:
    """With the leaves that `new` names replaced."""
    return {
        name: [new.get(f"{name}[{index}]", item) for index, item in enumerate(value)]
        if isinstance(value, list)
        else new.get(name, value)
        for name, value in args.items()
    }


def map_tensors(args: Mapping[str, Any], function: Callable[[Array], Any]) -> Args:
    return substitute(args, {name: function(array) for name, array in leaves(args)})


def is_default(value: Any, default: Any) -> bool:
    return not isinstance(value, np.ndarray) and bool(value == default)


def as_sent(args: Args, keywords: Mapping[str, Any]) -> Args:
    """Without the keywords that are at their default. `keywords` holds the defaults."""
    if not keywords:
        return args
    return {name: it for name, it in args.items() if name not in keywords or not is_default(it, keywords[name])}


def takes_keyword(function: Callable[..., Any], name: str, default: Any) -> bool:
    """Whether it names the keyword, and means by leaving it out what the spec does."""
    parameter = inspect.signature(function).parameters.get(name)
    by_name = (inspect.Parameter.POSITIONAL_OR_KEYWORD, inspect.Parameter.KEYWORD_ONLY)
    return parameter is not None and parameter.kind in by_name and is_default(parameter.default, default)
