"""The arguments of the ops that turn sound into a spectrogram."""

from typing import Any

from numpy.random import Generator

from opconform import Tensor


def spectrogram(_: Generator, samples: int, **frames: Any) -> dict[str, Any]:
    window = Tensor((frames.get("win_length", frames["n_fft"]),), typical=(0, 1))
    return {"x": Tensor((2, samples)), "window": window, **frames}
