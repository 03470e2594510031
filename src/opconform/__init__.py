"""A conformance suite for tensor operators. These names are the public API; every other module is private."""

from opconform.adapter import Adapter, Allowance, NoSuchDevice, Unsupported
from opconform.binding import Binding, composed, native
from opconform.draw import Draw, Tensor, Unfit
from opconform.dtypes import Array
from opconform.expected import AnyOf, Expected, Invalid, Unspecified, accumulated, require
from opconform.layouts import View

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
    "Tensor",
    "Unfit",
    "Unspecified",
    "Unsupported",
    "View",
    "accumulated",
    "composed",
    "native",
    "require",
]
