"""The call of a spec that stands for each ATen op.

A rule's key is the op's name, which stands for its in-place variant too, or `name.overload`. An op needs no rule if a
spec has its name and takes the same arguments in the same order. Nor does a backward op, such as `gelu_backward`: the
gradient of its forward op tests it.
"""

from opconform.workloads.aten import elements, layers, movements, random, reductions, spectra
from opconform.workloads.operands import Rule

RULES: dict[str, Rule] = (
    elements.RULES | layers.RULES | movements.RULES | random.RULES | reductions.RULES | spectra.RULES
)

VIEWS = {
    "_reshape_alias", "_unsafe_view", "as_strided", "diagonal", "expand", "permute", "select", "slice", "split",
    "split_with_sizes", "squeeze", "t", "transpose", "unbind", "unfold", "unsafe_split", "unsqueeze", "view",
    "view_as_complex", "view_as_real",
}  # fmt: skip
"""They are tested like any other, but compute nothing."""

BOOKKEEPING = {
    "_assert_async", "_assert_scalar", "_local_scalar_dense", "_pin_memory", "alias", "detach", "empty", "empty_like",
    "empty_permuted", "empty_strided", "is_pinned", "is_same_size", "lift_fresh", "new_empty", "new_empty_strided",
    "record_stream", "resize", "set",
}  # fmt: skip
"""They have no result to judge. Nor has any op of these namespaces:"""
SILENT_NAMESPACES = {"prim", "profiler"}

NAMESAKES = {"equal", "histogram", "isin", "scatter", "take", "unfold"}
"""The spec of the same name is another op, or another overload."""
