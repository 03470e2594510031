"""Arguments for indexing."""

import math
from typing import Any

import numpy as np

from opconform import Array, Draw, Tensor, Unfit, dtypes


def take_out_of_range(draw: Draw) -> dict[str, Any]:
    """Just past both ends, several lengths past them, and at the limits of the indices' dtype."""
    shape = draw.shape((1, 4))
    axis = draw.axis("axis", len(shape))
    length, limits = shape[axis], np.iinfo(_indices_dtype(draw))
    indices = [length, -1, 0, length - 1, -length, -length - 1, 3 * length + 1, limits.max, limits.min]
    return {
        "x": Tensor(shape),
        "axis": axis,
        "indices": np.array(indices if length else [], limits.dtype),
        "mode": draw.pick("mode", ("clip", "wrap")),
    }


def embedding_with_padding(draw: Draw) -> dict[str, Any]:
    """Every other index names the padding row."""
    rows, _ = shape = draw.shape((2, 2))
    if not rows:
        raise Unfit
    padding_idx = {"first": 0, "last": rows - 1, "negative": -1}[draw.pick("padding", ("first", "last", "negative"))]
    indices = draw.rng.integers(0, rows, (2, draw.size("count")))
    indices.flat[:2], indices.flat[2::2] = (0, rows - 1), padding_idx % rows
    indices = indices.astype(_indices_dtype(draw))
    return {"weight": Tensor(shape), "indices": indices, "padding_idx": padding_idx}


def gather_nd(draw: Draw) -> dict[str, Any]:
    shape = draw.shape((1, 6))
    indices = _coordinates(draw, shape, unique=False)
    batch = draw.variant("batch", ("vector", "matrix"))
    return {"x": Tensor(shape), "indices": indices if batch == "vector" else np.stack([indices, indices[::-1]])}


def index_put(draw: Draw) -> dict[str, Any]:
    shape, accumulate = draw.shape((1, 6)), not dtypes.row(draw.dtype).is_bool and draw.flag("accumulate")
    indices = _coordinates(draw, shape, unique=not accumulate)
    count, depth = indices.shape
    return {"x": Tensor(shape), "indices": indices, "values": Tensor((count, *shape[depth:])), "accumulate": accumulate}


def index_add(draw: Draw) -> dict[str, Any]:
    """A long axis gets many indices, so that they reach all of it."""
    shape = draw.shape((1, 6))
    axis = draw.axis("axis", len(shape))
    count = max(draw.size("count"), shape[axis] // 2 if shape[axis] > 64 else 0) if shape[axis] else 0
    indices = positions(draw, shape[axis], count)
    return {"x": Tensor(shape), "axis": axis, "indices": indices, "source": with_length(shape, axis, count)}


def masked_scatter(draw: Draw) -> dict[str, Any]:
    """A source with no element to spare needs a mask that is known."""
    shape = draw.shape((1, 6))
    call = draw.variant("call", ("usual", "just-enough", "whole-rows", "lower-rank"), in_every_dtype=1)
    if call == "just-enough":
        mask = draw.rng.random(shape) < 0.5
        return {"x": Tensor(shape), "mask": mask, "source": Tensor((int(mask.sum()),))}
    masks = {"usual": shape, "whole-rows": (*shape[:-1], 1), "lower-rank": shape[1:]}
    source = shape if call == "usual" else shape[::-1]
    return {"x": Tensor(shape), "mask": Tensor(masks[call], "bool"), "source": Tensor(source)}


def scatter_reduce(draw: Draw) -> dict[str, Any]:
    """What only some frameworks have is a variant, so that the long cases run in all."""
    usual = ("amax", "amin", "sum", "prod")
    rare = [f"{reduce}-without-self" for reduce in usual]
    rare += ["mean", "mean-without-self"] if dtypes.row(draw.dtype).is_float else []
    call = draw.variant("reduce", ("usual", *rare), in_every_dtype=1)
    reduce = draw.pick("reduce", usual) if call == "usual" else call.partition("-")[0]
    return {"reduce": reduce, "include_self": "without-self" not in call}


def one_hot(draw: Draw) -> dict[str, Any]:
    shape, classes = draw.shape((0, 5), most=4127), draw.size("classes", least=1)
    return {"indices": Tensor(shape, domain=(0, classes - 1)), "classes": classes}


def scale_sub_region(draw: Draw) -> dict[str, Any]:
    """Each sample gets a box of its own."""
    shape = draw.shape((4, 4), most=1055)
    ends = [np.sort(draw.rng.integers(1, max(length, 1) + 1, (shape[0], 2))) for length in shape[1:]]
    return {"x": Tensor(shape), "indices": np.concatenate(ends, axis=1).astype(np.float32)}


def half_boxes(n: int, c: int, h: int, w: int, half: str, value: float) -> dict[str, Any]:
    """From 1 to the middle of each axis, or from there to its end."""
    box = [end for size in (c, h, w) for end in ((1, size // 2) if half == "first" else (size // 2, size))]
    return {"indices": [box] * n}


def with_length(shape: tuple[int, ...], axis: int, length: int) -> Tensor:
    """A tensor of this shape, but for its length along one axis."""
    return Tensor(tuple(length if at == axis % len(shape) else old for at, old in enumerate(shape)))


def positions(draw: Draw, length: int, count: int) -> Array:
    """In an axis of this length, with repeats, and with both ends among them."""
    chosen = draw.rng.integers(0, max(length, 1), count)
    chosen[-1:], chosen[:1] = 0, length - 1
    return chosen.astype(_indices_dtype(draw))


def _coordinates(draw: Draw, shape: tuple[int, ...], unique: bool) -> Array:
    """Rows of coordinates in some leading axes; many, if there are many places."""
    leading = shape[: draw.integer("depth", 1, len(shape))]
    places = math.prod(leading)
    count = max(draw.size("count"), places // 2 if places > 64 else 0) if places else 0
    if unique:
        chosen = draw.rng.permutation(places)[:count]
    else:
        chosen = draw.rng.integers(0, max(places, 1), count)
        chosen[:1] = places - 1
    rows = np.stack(np.unravel_index(chosen, np.maximum(leading, 1)), axis=-1)
    return rows.astype(_indices_dtype(draw))


def _indices_dtype(draw: Draw) -> str:
    return draw.pick("indices-dtype", ("int64", "int32"))
