"""The arguments of losses."""

from functools import partial
from typing import Any

from numpy.random import Generator
from scipy import special

from opconform import Tensor
from opconform.dtypes import Shape

from ..generators.loss import ctc_arguments


def of_differences(_: Generator, shape: Shape, **attributes: Any) -> dict[str, Any]:
    return {"x": Tensor(shape), "target": Tensor(shape)} | attributes


def of_probabilities(_: Generator, shape: Shape) -> dict[str, Any]:
    return {"x": Tensor(shape, domain=(0, 1)), "target": Tensor(shape, domain=(0, 1), tame=True)}


def distillation(_: Generator, shape: Shape, log_target: bool) -> dict[str, Any]:
    teacher = special.log_softmax if log_target else special.softmax
    return {
        "log_probs": Tensor(shape, finish=partial(special.log_softmax, axis=-1)),
        "target": Tensor(shape, tame=True, finish=partial(teacher, axis=-1)),
        "reduction": "batchmean",
        "log_target": log_target,
    }


def transcription(rng: Generator, **lengths: int) -> dict[str, Any]:
    return ctc_arguments(rng, **lengths)
