"""Arguments for pooling."""

from typing import Any

from opconform import Draw, Tensor

from .windows import fitting, per_axis, spatial_sizes

_KERNELS = {"two": (2, 2, 2), "three": (3, 3, 3), "uneven": (2, 1, 4)}
_STRIDES = {"two": (2, 2, 2), "one": (1, 1, 1), "uneven": (1, 2, 3)}
_EDGES = ("unpadded", "padded", "same", "ceil", "padded-ceil")
_LARGE_WINDOWS = {1: [2209], 2: [47, 47], 3: [13, 13, 13]}  # by rank; a sum of ones in float16 stalls at 2,048


def max_pool1d(draw: Draw) -> dict[str, Any]:
    return _pool(draw, 1, averages=False)


def max_pool2d(draw: Draw) -> dict[str, Any]:
    return _pool(draw, 2, averages=False)


def max_pool3d(draw: Draw) -> dict[str, Any]:
    return _pool(draw, 3, averages=False)


def avg_pool1d(draw: Draw) -> dict[str, Any]:
    return _pool(draw, 1, averages=True)


def avg_pool2d(draw: Draw) -> dict[str, Any]:
    return _pool(draw, 2, averages=True)


def avg_pool3d(draw: Draw) -> dict[str, Any]:
    return _pool(draw, 3, averages=True)


def adaptive_avg_pool1d(draw: Draw) -> dict[str, Any]:
    return _adaptive_pool(draw, 1)


def adaptive_avg_pool2d(draw: Draw) -> dict[str, Any]:
    return _adaptive_pool(draw, 2)


def adaptive_avg_pool3d(draw: Draw) -> dict[str, Any]:
    return _adaptive_pool(draw, 3)


def _adaptive_pool(draw: Draw, rank: int) -> dict[str, Any]:
    """A framework may hand a single bin to its kernel for a mean, so large bins also come in twos."""
    batch, channels, sizes = _image(draw, rank, widest=4127)
    counts = {"global": (1, 1, 1), "uneven": (2, 2, 3), "tall": (3, 5, 1) if rank > 1 else (8,)}
    size = per_axis(draw, "size", counts, rank)
    if draw.variant("window", ("local", "global"), in_every_dtype=1) == "global":
        batch, channels, sizes, size = 1, 3, _LARGE_WINDOWS[rank], (1,) * rank
    if draw.variant("large-bins", (False, True), in_every_dtype=1):
        *outer, width = _LARGE_WINDOWS[rank]
        batch, channels, sizes, size = 1, 2, [*outer, 2 * width], (1, 1, 2)[-rank:]
    return {"x": Tensor((batch, channels, *sizes)), "size": size}


def _image(draw: Draw, rank: int, widest: int = 1031) -> tuple[int, int, list[int]]:
    batch, channels = draw.size("batch", most=17), draw.size("channels", least=1, most=67)
    sizes = spatial_sizes(draw, rank, widest)
    if sizes[-1] > 256:
        return min(batch, 1), 2, [2] * (rank - 1) + sizes[-1:]
    return batch, channels, sizes


def _pool(draw: Draw, rank: int, averages: bool) -> dict[str, Any]:
    batch, channels, sizes = _image(draw, rank)
    kernel, stride = per_axis(draw, "kernel", _KERNELS, rank), per_axis(draw, "stride", _STRIDES, rank)
    # Each kind of edge is missing from some framework, and all of them must meet the unusual sizes.
    is_usual = batch > 0 and max(batch, channels, *sizes) < 8
    edge, dilation = draw.pick("edge", _EDGES) if is_usual else "unpadded", (1,) * rank
    if draw.variant("window", ("local", "global"), in_every_dtype=1) == "global":
        batch, channels, edge, sizes = 1, 3, "unpadded", _LARGE_WINDOWS[rank]
        kernel = tuple(sizes)
    elif not averages and is_usual and edge != "same" and draw.pick("dilation", (1, 1, 1, 2)) == 2:
        dilation = (2,) * rank
    padding = "same" if edge == "same" else tuple(size // 2 * edge.startswith("padded") for size in kernel)
    lengths = fitting(sizes, kernel, dilation, padding if max(dilation) == 1 else (0,) * rank)
    return {
        "x": Tensor((batch, channels, *lengths)),
        "kernel": kernel,
        "stride": stride,
        "padding": padding,
        "dilation": dilation,
        "ceil_mode": edge.endswith("ceil"),
        "count_include_pad": averages and edge != "same" and draw.flag("count_include_pad"),
    }
