"""The axes along which a large call is many small ones, by op.

A string names the axes of a tensor from its last one backwards, as broadcasting does. Tensors that share a letter share
an axis. Along a small letter, slices do not bear on each other, so a few of them are repeated. Along a capital they do,
so a few are picked, among values that have no effect. A dot is an axis that stays whole.
"""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from string import ascii_lowercase
from typing import Any

from opconform import dtypes
from opconform.dtypes import Shape
from opconform.workloads.mapping import Trial
from opconform.workloads.operands import Operand


@dataclass(frozen=True)
class Lanes:
    args: dict[str, str]  # tensors, lists of them, and attributes that are a length or a shape
    outputs: tuple[str, ...]  # the last stands for any further ones
    work: tuple[tuple[Shape, str], ...] = ()  # what else the reference builds, such as the output of a product
    fillers: dict[str, float] = field(default_factory=dict)  # by tensor, where it is not 0
    frame: Shape | None = None  # a shape that every tensor is taken to have
    is_mean: bool = False  # whether the result is divided by the lengths of the capitals


def lanes_of(trial: Trial) -> Lanes:
    if trial.spec.model.elementwise and "axis" not in trial.args and trial.spec.op != "scale_sub_region":
        rank = max(x.rank for x in trial.operands.values())
        return Lanes(dict.fromkeys(trial.operands, _but((), rank)), (_but((), rank),))
    lanes = LANES.get(trial.spec.op) if trial.spec.is_stock else None
    return lanes(**trial.args) if lanes else Lanes({}, ("",))


def _but(axes: int | Iterable[int] | None, rank: int) -> str:
    """A letter for each axis but these; None is all of them."""
    whole = range(rank) if axes is None else [axis % rank for axis in ([axes] if isinstance(axes, int) else axes)]
    return "".join("." if axis in whole else ascii_lowercase[axis] for axis in range(rank))


def _along_axis(axis: Any, **args: Any) -> Lanes:
    """For an op whose tensors and outputs all have one rank."""
    tensors = {
        name: it[0] if isinstance(it, list) else it for name, it in args.items() if isinstance(it, Operand | list)
    }
    letters = _but(axis, next(iter(tensors.values())).rank)
    return Lanes(dict.fromkeys(tensors, letters), (letters,))


def _dropping(x: Operand, axis: Any, keepdims: bool = False, **_: Any) -> Lanes:
    letters = _but(axis, x.rank)
    return Lanes({"x": letters}, (letters if keepdims else letters.replace(".", ""),))


def _reduction(neutral: Callable[[dtypes.Row], float], is_mean: bool = False) -> Callable[..., Lanes]:
    def lanes(x: Operand, axis: Any, keepdims: bool, ord: float = 1, **_: Any) -> Lanes:
        kept = _dropping(x, axis, keepdims)
        letters = "".join(ascii_lowercase[at].upper() if it == "." else it for at, it in enumerate(kept.args["x"]))
        fillers = {"x": neutral(dtypes.row(x.dtype))}
        return Lanes({"x": letters}, kept.outputs, fillers=fillers, is_mean=is_mean) if ord >= 0 else kept

    return lanes


def _adding(axis: int, **args: Any) -> Lanes:
    ((name, x),) = args.items()
    letters = _but((), (x[0] if isinstance(x, list) else x).rank)
    at = axis % (len(letters) + 1)
    return Lanes({name: letters}, (f"{letters[:at]}.{letters[at:]}",))


def _unchanged(x: Operand, changed: Iterable[int]) -> Lanes:
    return Lanes({"x": _but(changed, x.rank)}, (_but(changed, x.rank),))


def _matmul(a: Operand, b: Operand, **_: Any) -> Lanes:
    rows, columns = "m" * (a.rank > 1), "n" * (b.rank > 1)
    batch = "b" * (a.rank > 2)
    shape = (*a.shape[:-1], *b.shape[-1:] * len(columns))
    letters = {"c": "mn", "a": f"{batch}{rows}K", "b": f"{batch}K{columns}"}
    return Lanes(letters, (batch + rows + columns,), ((shape, batch + rows + columns),))


def _convolution(
    x: Operand, weight: Operand, stride: Shape, groups: int, output_padding: Any = None, **_: Any
) -> Lanes:
    space, is_transposed = "." * (x.rank - 2), output_padding is not None
    channels, filters = "Cf" if groups == 1 else "gg"
    of_weight = "g." if groups > 1 else "Cf" if is_transposed else "fC"
    places = (
        math.prod(x.shape[2:]) * math.prod(stride) if is_transposed else math.prod(x.shape[2:]) // math.prod(stride)
    )
    count = weight.shape[1] * groups if is_transposed else weight.shape[0]
    windows = (*x.shape[:2], places * math.prod(weight.shape[2:]) // 4)  # their elements cost little
    letters = {"x": f"n{channels}{space}", "weight": of_weight + space, "bias": filters, "groups": "g" * (groups > 1)}
    work = (windows, f"n{channels}."), ((x.shape[0], count, places), f"n{filters}.")
    return Lanes(letters, (f"n{filters}{space}",), work)


def _by_plane(x: Operand, kernel: Shape = (), stride: Shape = (), size: Shape = (), **_: Any) -> Lanes:
    letters = _but(range(-len(kernel or size), 0), x.rank)
    windows = math.prod(size) if size else math.prod((*x.shape[2:], *kernel)) // math.prod(stride) // 4
    return Lanes({"x": letters}, (letters,), (((*x.shape[:2], windows), letters[:2] + "."),))


def _batch_norm(x: Operand, mean: Operand | None, momentum: float | None, **_: Any) -> Lanes:
    letters = _but(() if mean and momentum is None else (0, *range(2, x.rank)), x.rank)
    return Lanes({"x": letters} | dict.fromkeys(("mean", "variance", "weight", "bias"), "b"), (letters, "b"))


def _group_norm(x: Operand, groups: int, **_: Any) -> Lanes:
    if groups == 1:
        return _unchanged(x, range(1, x.rank))
    letters = _but(range(2, x.rank), x.rank)
    return Lanes({"x": letters} | dict.fromkeys(("groups", "weight", "bias"), "b"), (letters,))


def _attention(query: Operand, key: Operand, is_causal: bool, **_: Any) -> Lanes:
    """A causal query sees what its place allows, so its repeats would differ."""
    rows = "bhQ." if is_causal else "bhq."
    letters = {"query": rows, "key": "bh..", "value": "bh..", "mask": rows}
    return Lanes(letters, (rows,), (((*query.shape[:-1], key.shape[-2]), rows),))


def _nll_loss(log_probs: Operand, ignore_index: int, reduction: str, **_: Any) -> Lanes:
    letters = _but(1, log_probs.rank) if reduction == "none" else _but(1, log_probs.rank).upper()
    samples = letters.replace(".", "")
    outputs = (samples if reduction == "none" else "",)
    return Lanes({"log_probs": letters, "target": samples}, outputs, fillers={"target": ignore_index})


def _prelu(x: Operand, weight: Operand) -> Lanes:
    letters = _but((), x.rank)
    return Lanes({"x": letters, "weight": letters[1] if weight.size > 1 else "."}, (letters,))


def _of_differences(x: Operand, reduction: str, **_: Any) -> Lanes:
    letters = _but((), x.rank) if reduction == "none" else _but((), x.rank).upper()
    outputs = (letters if reduction == "none" else "",)
    return Lanes({"x": letters, "target": letters}, outputs, is_mean=reduction == "mean")


def _embedding(weight: Operand, indices: Operand, **_: Any) -> Lanes:
    tokens = _but((), indices.rank)
    work = (((*indices.shape, weight.shape[-1]), f"{tokens}z"),)
    return Lanes({"weight": ".z", "indices": tokens}, (f"{tokens}z",), work)


def _take(x: Operand, axis: int, indices: Operand, **_: Any) -> Lanes:
    letters, shape = _but(axis, x.rank), list(x.shape)
    shape[axis], taken = indices.size, letters.replace(".", "z")
    return Lanes({"x": letters, "indices": "z"}, (taken,), ((tuple(shape), taken),))


def _by_coordinates(x: Operand, indices: Operand, **_: Any) -> Lanes:
    depth = indices.shape[-1]
    rest = _but((), x.rank - depth)
    return Lanes({"x": rest, "values": rest}, (rest,), (((*indices.shape[:-1], *x.shape[depth:]), rest),))


def _select_scatter(x: Operand, axis: int, **_: Any) -> Lanes:
    letters = _but(axis, x.rank)
    return Lanes({"x": letters, "source": letters.replace(".", "")}, (letters,))


def _of_shape(shape: Shape, **_: Any) -> Lanes:
    return Lanes(dict.fromkeys(("x", "shape"), _but((), len(shape))), (_but((), len(shape)),))


def _lowest(row: dtypes.Row) -> float:
    return -math.inf if row.is_inexact else row.min


def _highest(row: dtypes.Row) -> float:
    return math.inf if row.is_inexact else row.max


LANES: dict[str, Callable[..., Lanes]] = {
    **dict.fromkeys(("softmax", "log_softmax", "cumulative_sum", "cumulative_prod", "logcumsumexp"), _along_axis),
    **dict.fromkeys(("sort", "top_k", "concat", "split", "flip", "roll", "take_along_axis"), _along_axis),
    **dict.fromkeys(("scatter", "scatter_add", "scatter_reduce", "slice_scatter", "glu"), _along_axis),
    **dict.fromkeys(("cumulative_max", "cumulative_min"), _along_axis),
    **dict.fromkeys(("max_with_index", "min_with_index", "median"), _dropping),
    **dict.fromkeys(("argmax", "argmin", "prod", "var", "std", "squeeze", "unstack"), _dropping),
    **dict.fromkeys(("sum", "nansum", "any", "count_nonzero", "vector_norm"), _reduction(lambda _: 0)),
    **dict.fromkeys(("max", "logsumexp"), _reduction(_lowest)),
    "min": _reduction(_highest),
    "all": _reduction(lambda _: 1),
    "mean": _reduction(lambda _: 0, is_mean=True),
    **dict.fromkeys(("expand_dims", "stack"), _adding),
    **dict.fromkeys(("full", "zeros", "ones", "broadcast_to"), _of_shape),
    **dict.fromkeys(("fftn", "ifftn", "rfftn"), lambda x, axes, **_: _unchanged(x, axes)),
    "isin": lambda x, **_: _unchanged(x, ()),
    **dict.fromkeys(("matmul", "addmm", "int8_matmul"), _matmul),
    **{f"conv{how}{rank}d": _convolution for how in ("", "_transpose") for rank in (1, 2, 3)},
    **{f"{how}_pool{rank}d": _by_plane for how in ("max", "avg") for rank in (2, 3)},
    **dict.fromkeys(("adaptive_avg_pool3d", "adaptive_max_pool2d"), _by_plane),
    **dict.fromkeys(("adaptive_avg_pool2d", "resize_nearest", "resize_bilinear"), _by_plane),
    **dict.fromkeys(("resize_bicubic", "resize_trilinear"), _by_plane),
    **dict.fromkeys(
        ("layer_norm", "rms_norm"), lambda x, normalized_shape, **_: _unchanged(x, range(-len(normalized_shape), 0))
    ),
    **dict.fromkeys(("tril", "triu"), lambda x, **_: _unchanged(x, (-2, -1))),
    **dict.fromkeys(("gather_nd", "index_put"), _by_coordinates),
    "batch_norm": _batch_norm,
    "group_norm": _group_norm,
    "scaled_dot_product_attention": _attention,
    "nll_loss": _nll_loss,
    **dict.fromkeys(("mse_loss", "smooth_l1_loss", "huber_loss"), _of_differences),
    "prelu": _prelu,
    "embedding": _embedding,
    "embedding_bag": lambda **_: Lanes({"weight": ".w"}, (".w",)),
    "take": _take,
    "index_add": lambda axis, x, source, **_: _along_axis(axis, x=x, source=source),
    "select_scatter": _select_scatter,
    "reshape": lambda x, **_: replace(_of_shape(x.shape), frame=x.shape),
    "permute_dims": lambda x, axes: Lanes({"x": _but((), x.rank)}, ("".join(_but((), x.rank)[at] for at in axes),)),
    "slice": lambda x, slices: _unchanged(x, [len(slices) - 1]),
    "pad": lambda x, pads, **_: _unchanged(x, [axis for axis, pair in enumerate(pads) if any(pair)]),
}
