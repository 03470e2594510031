"""The arguments of a call: by name, each a tensor, a list of tensors or a plain value."""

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
