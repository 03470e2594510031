"""A conformance suite for tensor operators. These names are the public API; every other module is private."""

from opconform.adapter import Adapter, Allowance, NoSuchDevice, Unsupported
from opconform.binding import Binding, composed, native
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
    "Draw",
    "Expected",
    "Invalid",
    "NoSuchDevice",
    "OutOfRange",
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
