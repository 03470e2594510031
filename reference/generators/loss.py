"""Arguments for losses."""

from typing import Any

from opconform import Draw, Tensor

_WEIGHTS = (0.25, 4.0)


def cross_entropy(draw: Draw) -> dict[str, Any]:
    return _classified(draw, "logits")


def nll_loss(draw: Draw) -> dict[str, Any]:
    return _classified(draw, "log_probs")


def binary_cross_entropy_with_logits(draw: Draw) -> dict[str, Any]:
    shape = draw.shape((1, 4))
    is_hard = draw.flag("hard-targets")
    return {
        "logits": Tensor(shape),
        "target": Tensor(shape, domain=(0, 1), tame=True, finish=(lambda soft: soft.round()) if is_hard else None),
        "weight": _weights(draw, "weight", shape),
        "pos_weight": _weights(draw, "pos_weight", shape[-1:]),
    }


def _classified(draw: Draw, name: str) -> dict[str, Any]:
    batch, classes = draw.size("batch", most=4127), draw.size("classes", least=1, most=50_257)
    spatial = {"flat": (), "sequence": (3,), "image": (2, 3)}[draw.pick("samples", ("flat", "sequence", "image"))]
    spatial = spatial if max(batch, classes) < 256 and classes % 64 else ()
    target = draw.rng.integers(0, classes, (batch, *spatial))
    ignored = draw.pick("ignored", ("none", "marked", "a-class") if classes > 1 else ("none", "marked"))
    ignore_index = 0 if ignored == "a-class" else -100
    if ignored != "none":
        target.flat[1::3] = ignore_index
    target.flat[:1] = target.flat[-1:] = classes - 1
    return {
        name: Tensor((batch, classes, *spatial)),
        "target": target,
        "weight": _weights(draw, "weight", (classes,)),
        "ignore_index": ignore_index,
    }


def _weights(draw: Draw, name: str, shape: tuple[int, ...]) -> Tensor | None:
    return Tensor(shape, domain=_WEIGHTS, tame=True) if draw.flag(name) else None
