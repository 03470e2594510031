"""What the arguments of convolution and pooling share."""

from collections.abc import Mapping

from opconform import Draw

from ..windows import Sizes


def spatial_sizes(draw: Draw, rank: int, widest: int = 1031) -> list[int]:
    """The usual small sizes grow by two, so that several windows fit."""
    labels = ("depth", "height", "width")[-rank:]
    sizes = [draw.size(label, least=1, most=widest if label == "width" else 67) for label in labels]
    return [size + 2 if 1 < size < 6 else size for size in sizes]


def per_axis(draw: Draw, label: str, options: Mapping[str, Sizes], rank: int) -> Sizes:
    """Options are named, so that every dtype meets each, and are given for three axes."""
    return options[draw.pick(label, list(options))][-rank:]


def fitting(sizes: list[int], kernel: Sizes, dilation: Sizes, padding: Sizes | str) -> Sizes:
    """The sizes, but no shorter than one window needs."""
    if isinstance(padding, str):
        return tuple(sizes)
    axes = zip(sizes, kernel, dilation, padding, strict=True)
    return tuple(max(size, (taps - 1) * gap + 1 - 2 * pad) for size, taps, gap, pad in axes)
