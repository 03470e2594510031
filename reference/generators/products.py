"""Arguments for sums of products."""

from typing import Any

from opconform import Draw, Tensor

_BATCHES = {
    "matrices": ((), ()),
    "batched": ((3,), (3,)),
    "left-batched": ((2, 3), ()),
    "right-batched": ((), (3,)),
    "broadcast": ((2, 1), (1, 3)),
    "zero-size-batch": ((0,), (1,)),
}


def matmul(draw: Draw) -> dict[str, Any]:
    rows, inner, columns = draw.size("rows"), draw.size("inner", most=100_003), draw.size("columns")
    left, right = _BATCHES[draw.variant("batches", list(_BATCHES), in_every_dtype=1)]
    vectors = draw.variant("vectors", ("neither", "right", "left", "both"), in_every_dtype=1)
    return {
        "a": Tensor((inner,) if vectors in ("left", "both") else (*left, rows, inner)),
        "b": Tensor((inner,) if vectors in ("right", "both") else (*right, inner, columns)),
    }
