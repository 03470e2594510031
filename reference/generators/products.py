"""Arguments for sums of products."""

import math
from typing import Any

from opconform import Draw, Tensor
from opconform.dtypes import Shape

_ORDERS = (2.0, 1.0, 3.0, 1.5, 0.0, math.inf)  # of a distance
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


def addmm(draw: Draw) -> dict[str, Any]:
    rows, inner, columns = draw.size("rows"), draw.size("inner", most=4127), draw.size("columns")
    added = {"matrix": (rows, columns), "row": (columns,), "column": (rows, 1), "rank-0": ()}
    c = added[draw.variant("c", list(added), in_every_dtype=1)]
    return {"c": Tensor(c), "a": Tensor((rows, inner)), "b": Tensor((inner, columns))}


_CONTRACTIONS = ("ik,kj->ij", "bhik,bhjk->bhij", "bhik,bkhj->bihj", "jk,ki", "...ik,...kj->...ij", "ik,ik->i", "kj->j")
_OTHER_EQUATIONS = ("ii->i", "bii->b", "k,k->", "i,j->ij", ",ij->ji", "iik,kj->ij", "bi,jik,bk->bj")


def einsum(draw: Draw) -> dict[str, Any]:
    sizes = {"i": draw.size("rows", most=67), "k": draw.size("inner", most=4127), "j": draw.size("columns", most=67)}
    lengths = sizes | {"b": 2, "h": 3, "1": 1}
    equation = draw.variant("equation", (None, *_OTHER_EQUATIONS), in_every_dtype=2)
    equation = equation or draw.pick("contraction", _CONTRACTIONS)
    names = equation.partition("->")[0].replace("...", "b1", 1).replace("...", "h").split(",")
    return {"equation": equation, "operands": [Tensor(tuple(lengths[name] for name in axes)) for axes in names]}


def tensordot(draw: Draw) -> dict[str, Any]:
    rows, inner, columns = draw.size("rows"), draw.size("inner", most=4127), draw.size("columns")
    pairings = {
        "one": ((rows, inner), (inner, columns), 1),
        "two": ((rows, 2, inner), (2, inner, columns), 2),
        "crossed": ((inner, rows, 2), (2, columns, inner), ((0, 2), (2, 0))),
        "negative": ((2, inner, rows), (columns, inner), ((-2,), (-1,))),
    }
    a, b, axes = pairings[draw.pick("axes", list(pairings))]
    return {"a": Tensor(a), "b": Tensor(b), "axes": axes}


def outer(draw: Draw) -> dict[str, Any]:
    return {"a": Tensor((draw.size("rows"),)), "b": Tensor((draw.size("columns", most=4127),))}


def kron(draw: Draw) -> dict[str, Any]:
    rows, columns = draw.size("rows", most=67), draw.size("columns", most=259)
    shapes = {
        "matrices": ((rows, columns), (2, 3)),
        "vectors": ((rows,), (columns,)),
        "small-by-large": ((3, 2), (rows, columns)),
        "lower-rank": ((2, rows, 3), (columns,)),
        "higher-rank": ((rows,), (2, 3, columns)),
        "rank-0": ((), (rows, columns)),
    }
    a, b = shapes[draw.variant("shapes", list(shapes), in_every_dtype=1)]
    return {"a": Tensor(a), "b": Tensor(b)}


def _vectors(draw: Draw, others: Shape, length: int, axis: int) -> dict[str, Any]:
    """Two tensors with vectors along a negative axis, and these other axes."""
    at = len(others) + 1 + axis
    ones = (1,) * len(others)
    pairs = {
        "same-shape": (others, others),
        "broadcast": (others, ones),
        "mutual": (others[:1] + ones[1:], ones[:1] + others[1:]),
    }
    kind = draw.variant("shapes", [*pairs, "lower-rank"], in_every_dtype=1)
    a, b = ((*each[:at], length, *each[at:]) for each in pairs.get(kind, (others, others)))
    return {"a": Tensor(a), "b": Tensor(b[at:] if kind == "lower-rank" else b), "axis": axis}


def vecdot(draw: Draw) -> dict[str, Any]:
    shape = draw.shape((1, 5))
    at = draw.axis("axis", len(shape)) % len(shape)
    return _vectors(draw, shape[:at] + shape[at + 1 :], shape[at], at - len(shape))


def cross(draw: Draw) -> dict[str, Any]:
    others = draw.shape((0, 5), most=4127)
    return _vectors(draw, others, 3, draw.pick(f"axis of {len(others)}", range(-1, -len(others) - 2, -1)))


def trace(draw: Draw) -> dict[str, Any]:
    """The longest diagonal has more elements than bfloat16 can count."""
    length = draw.size("length", most=300)
    more_rows, more_columns = draw.pick("form", ((0, 0), (2, 0), (0, 3)))
    batch, _ = _BATCHES[draw.variant("batch", ("matrices", "batched", "left-batched", "zero-size-batch"), 1)]
    offset = draw.pick("offset", (0, 1, -1, 2))
    rows, columns = length + more_rows + max(-offset, 0), length + more_columns + max(offset, 0)
    misses = draw.variant("misses-the-matrix", (False, True))
    return {"x": Tensor((*batch, rows, columns)), "offset": columns + 1 if misses else offset}


def pdist(draw: Draw) -> dict[str, Any]:
    shape = draw.size("rows", most=47), draw.size("width", most=4127)
    shape = (17, 4127) if draw.variant("many-elements", (False, True)) else shape
    return {"x": Tensor(shape), "p": draw.pick("p", _ORDERS)}


def cdist(draw: Draw) -> dict[str, Any]:
    rows, width, others = draw.size("rows", most=131), draw.size("width", most=4127), draw.size("others", most=131)
    left, right = _BATCHES[draw.variant("batches", list(_BATCHES), in_every_dtype=1)]
    p = draw.pick("p", _ORDERS)
    return {"a": Tensor((*left, rows, width)), "b": Tensor((*right, others, width)), "p": p}
