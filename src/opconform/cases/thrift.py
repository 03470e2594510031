"""Which cases the standard level leaves to the nightly one, on a backend that compiles each shape of an eager call.

They are those that catch no planted fault which the others miss. `opconform selftest --thrifty` tries that.
"""

from opconform.cases.case import Scope
from opconform.cases.label import Label
from opconform.dtypes import row

# A compiler makes the kernels of these from the same code as those of a sibling: int32, uint8 or complex64.
_HAVE_A_SIBLING = ("int8", "int16", "int64", "uint16", "uint32", "uint64", "complex128")
_OF_THE_WIDTH = ("small", "longest-axis", "indexed-axis")  # the classes whose data or lengths depend on the dtype
_OF_THE_OPTIONS = ("attributes", "combination", "variant", "larger-variant")


def is_worth_compiling(scope: Scope, label: Label) -> bool:
    if label.source != "swept" or row(scope.dtype).is_narrow:
        return True
    if scope.is_primary:
        return label.shape_class != "block-length" or not scope.spec.model.elementwise
    if scope.dtype in _HAVE_A_SIBLING:
        return label.shape_class in _OF_THE_WIDTH
    if scope.dtype == "float16":  # which keeps its fast paths and its long sums
        return label.shape_class not in _OF_THE_OPTIONS
    return scope.dtype != "bfloat16" or label.shape_class != "combination"
