"""A conformance suite for tensor operators. Only these names and `opconform.testing` are public."""

import importlib
from types import ModuleType

from opconform.adapter import Adapter, Allowance, NoSuchDevice, Unsupported
from opconform.binding import Binding, composed, native
from opconform.distributions import Categorical, Continuous, Either, Integers, Permutation
from opconform.draw import Draw, Tensor, Unfit
from opconform.dtypes import Array
from opconform.expected import (
    AnyOf,
    Expected,
    Invalid,
    OutOfRange,
    Unspecified,
    accumulated,
    require,
    require_buildable,
)
from opconform.layouts import View
from opconform.rounded import Rounded
from opconform.unknowns import Unknown

__all__ = [
    "Adapter",
    "Allowance",
    "AnyOf",
    "Array",
    "Binding",
    "Categorical",
    "Continuous",
    "Draw",
    "Either",
    "Expected",
    "Integers",
    "Invalid",
    "NoSuchDevice",
    "OutOfRange",
    "Permutation",
    "Rounded",
    "Tensor",
    "Unfit",
    "Unknown",
    "Unspecified",
    "Unsupported",
    "View",
    "accumulated",
    "composed",
    "native",
    "require",
    "require_buildable",
]


def __getattr__(name: str) -> ModuleType:
    """`opconform.testing` loads the whole engine, for which a worker has no use."""
    if name != "testing":
        raise AttributeError(f"module 'opconform' has no attribute '{name}'")
    return importlib.import_module("opconform.testing")
