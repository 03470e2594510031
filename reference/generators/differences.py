"""Arguments for differences between neighbours."""

from typing import Any

from opconform import Draw, Tensor

from .indexing import with_length


def diff(draw: Draw) -> dict[str, Any]:
    shape = draw.shape((1, 5))
    axis = draw.axis("axis", len(shape))
    length = shape[axis]
    ends = {
        "none": (None, None),
        "both": (1, 2),
        "prepend": (2, None),
        "append": (None, 1),
        "as-long-as-x": (length, length),
    }
    lengths = ends[draw.pick("ends", list(ends))]
    prepend, append = (None if n is None else with_length(shape, axis, n) for n in lengths)
    n = min(draw.pick("n", (1, 2, 3)), max(length - 1, 1))
    return {"x": Tensor(shape), "axis": axis, "n": n, "prepend": prepend, "append": append}
