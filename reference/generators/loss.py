"""Arguments for losses."""

from typing import Any

import numpy as np
from numpy.random import Generator
from scipy import special

from opconform import Draw, Tensor, Unfit

_WEIGHTS = (0.25, 4.0)


def cross_entropy(draw: Draw) -> dict[str, Any]:
    return _classified(draw, "logits")


def nll_loss(draw: Draw) -> dict[str, Any]:
    return _classified(draw, "log_probs")


def binary_cross_entropy_with_logits(draw: Draw) -> dict[str, Any]:
    shape = draw.shape((1, 4))
    return {
        "logits": Tensor(shape),
        "target": _chances(draw, shape),
        "weight": _weights(draw, "weight", shape),
        "pos_weight": _weights(draw, "pos_weight", shape[-1:]),
    }


def binary_cross_entropy(draw: Draw) -> dict[str, Any]:
    shape = draw.shape((1, 4))
    return {
        "x": Tensor(shape, domain=(0, 1)),
        "target": _chances(draw, shape),
        "weight": _weights(draw, "weight", shape),
    }


def kl_div(draw: Draw) -> dict[str, Any]:
    shape, log_target = draw.shape((1, 4)), draw.flag("log_target")
    target = Tensor(shape, domain=(-6, 0), tame=True) if log_target else _chances(draw, shape)
    return {"log_probs": Tensor(shape, typical=(-6, 0)), "target": target, "log_target": log_target}


def ctc_loss(draw: Draw) -> dict[str, Any]:
    batch, classes = draw.size("batch", least=1, most=17), draw.size("classes", least=2, most=1031)
    labels, spare = draw.size("labels", most=67), draw.size("spare-frames", least=1, most=67)
    blank = {"first": 0, "last": classes - 1}[draw.pick("blank", ("first", "last"))]
    args = ctc_arguments(draw.rng, 2 * labels + spare, batch, classes, labels, blank)
    odd = draw.variant("last-sample", ("usual", "no-labels", "too-short", "too-short-is-zero"), in_every_dtype=3)
    if odd == "no-labels":
        args["target_lengths"][-1] = 0
    elif odd != "usual":
        if labels < 2:
            raise Unfit
        args["input_lengths"][-1], args["target_lengths"][-1] = labels - 1, labels
        args["zero_infinity"] = odd == "too-short-is-zero"
    return args


def ctc_arguments(rng: Generator, frames: int, batch: int, classes: int, labels: int, blank: int = 0) -> dict[str, Any]:
    """The first sample has every frame and label, and a label twice in a row. Each target fits its frames."""
    targets = (blank + rng.integers(1, classes, (batch, labels))) % classes
    targets[0, 1:2] = targets[0, :1]
    target_lengths = rng.integers(min(labels, 1), labels + 1, batch)
    input_lengths = rng.integers(np.maximum(2 * target_lengths - 1, 1), frames + 1)
    input_lengths[0], target_lengths[0] = frames, labels
    input_lengths[2:][-1:] = frames  # or the gradient would end in zeros, which hide a tail that is not written
    return {
        "log_probs": Tensor((frames, batch, classes), finish=lambda logits: special.log_softmax(logits, -1)),
        "targets": targets.astype(np.int32),
        "input_lengths": input_lengths,
        "target_lengths": target_lengths,
        "blank": blank,
    }


def _chances(draw: Draw, shape: tuple[int, ...]) -> Tensor:
    return Tensor(shape, domain=(0, 1), tame=True, finish=np.round if draw.flag("hard-targets") else None)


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
