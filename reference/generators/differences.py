"""Arguments for differences between neighbours."""

from typing import Any

from opconform import Draw, Tensor


def diff(draw: Draw) -> dict[str, Any]:
    shape = draw.shape((1, 5))
    axis = draw.axis("axis", len(shape))
    length, at = shape[axis], axis % len(shape)
    ends = {
        "none": (None, None),
        "both": (1, 2),
        "prepend": (2, None),
        "append": (None, 1),
        "as-long-as-x": (length, length),
    }
    lengths = ends[draw.pick("ends", list(ends))]
    prepend, append = (None if n is None else Tensor((*shape[:at], n, *shape[at + 1 :])) for n in lengths)
    n = min(draw.pick("n", (1, 2, 3)), max(length - 1, 1))
    return {"x": Tensor(shape), "axis": axis, "n": n, "prepend": prepend, "append": append}
