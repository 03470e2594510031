"""Arguments for normalisation layers."""

from typing import Any

from opconform import Draw, Tensor, Unfit


def layer_norm(draw: Draw) -> dict[str, Any]:
    drawn = rms_norm(draw)
    return drawn | {"bias": _optional(draw, "bias", drawn["normalized_shape"])}


def rms_norm(draw: Draw) -> dict[str, Any]:
    shape = draw.shape((2, 5))
    last = shape[-2:] if len(shape) > 2 and draw.flag("two-axes") else shape[-1:]
    return {"x": Tensor(shape), "normalized_shape": last, "weight": _optional(draw, "weight", last)}


def batch_norm(draw: Draw) -> dict[str, Any]:
    shape = draw.shape((2, 5), most=32_771)
    channels, is_training = shape[1:2], draw.flag("training")
    return {
        "x": Tensor(shape),
        "mean": None if is_training else Tensor(channels),
        "variance": None if is_training else running_variance(channels),
        "weight": _optional(draw, "weight", channels),
        "bias": _optional(draw, "bias", channels),
    }


def tracking(draw: Draw) -> dict[str, Any]:
    """A batch of images with weights, which every framework can train on."""
    shape = draw.shape((2, 5), most=32_771)
    shape = (*shape, 2, 2)[:4]
    channels = shape[1:2]
    statistics = {"mean": Tensor(channels), "variance": running_variance(channels)}
    return {"x": Tensor(shape), **statistics, "weight": Tensor(channels), "bias": Tensor(channels)}


def running_variance(channels: tuple[int, ...]) -> Tensor:
    return Tensor(channels, domain=(0.0625, 64), typical=(0.25, 4))


def group_norm(draw: Draw) -> dict[str, Any]:
    batch, channels, *spatial = draw.shape((2, 5), most=32_771)
    if not channels:
        raise Unfit
    kind = draw.pick("groups", ("two", "one", "each-channel") if spatial else ("two", "one"))
    groups = {"one": 1, "two": 2, "each-channel": channels}[kind]
    channels *= 2 if kind == "two" else 1
    return {
        "x": Tensor((batch, channels, *spatial)),
        "groups": groups,
        "weight": _optional(draw, "weight", (channels,)),
        "bias": _optional(draw, "bias", (channels,)),
    }


def instance_norm(draw: Draw) -> dict[str, Any]:
    shape = draw.shape((3, 5), most=32_771)
    if draw.variant("many-channels", (False, True)):
        return {"x": Tensor((2, 1055, 5)), "weight": Tensor((1055,)), "bias": Tensor((1055,))}
    return {"x": Tensor(shape)} | {name: _optional(draw, name, shape[1:2]) for name in ("weight", "bias")}


def cosine_similarity(draw: Draw) -> dict[str, Any]:
    shape = draw.shape((1, 4))
    axis = draw.axis("axis", len(shape))
    one_vector = tuple(length if at == axis % len(shape) else 1 for at, length in enumerate(shape))
    shapes = {"same-shape": (shape, shape), "one-y": (shape, one_vector), "one-x": (one_vector, shape)}
    x, y = shapes[draw.variant("y", list(shapes), in_every_dtype=1)]
    # Many vectors that lean one way pull on the one that they share in one direction, so its gradient's terms add up.
    leaning = {shape: (0.25, 2)} if x != y else {}
    return {"x": Tensor(x, typical=leaning.get(x)), "y": Tensor(y, typical=leaning.get(y)), "axis": axis}


def _optional(draw: Draw, name: str, shape: tuple[int, ...]) -> Tensor | None:
    return Tensor(shape) if draw.flag(name) else None
