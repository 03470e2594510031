"""Recurrent cells. The gates are saved in the dtype."""

import numpy as np
from scipy import special

from opconform import Rounded

from .parts import Gradients, affine, joined


def lstm_cell(
    pulls: list[Rounded],
    x: Rounded,
    h: Rounded,
    c: Rounded,
    weight_ih: Rounded,
    weight_hh: Rounded,
    bias_ih: Rounded | None,
    bias_hh: Rounded | None,
) -> Gradients:
    sums = _blocks(affine(x, weight_ih, bias_ih) + affine(h, weight_hh, bias_hh), 4)
    i, f, g, o = (each.map(np.tanh if at == 2 else special.expit) for at, each in enumerate(sums))
    squashed = (f * c + i * g).map(np.tanh)
    by_c = pulls[1] + pulls[0] * o * (1 - squashed * squashed)
    by_sums = joined(
        [by_c * g * i * (1 - i), by_c * c * f * (1 - f), by_c * i * (1 - g * g), pulls[0] * squashed * o * (1 - o)], 1
    )
    return by_sums @ weight_ih, by_sums @ weight_hh, by_c * f, by_sums.mT @ x, by_sums.mT @ h, by_sums, by_sums


def gru_cell(
    g: Rounded,
    x: Rounded,
    h: Rounded,
    weight_ih: Rounded,
    weight_hh: Rounded,
    bias_ih: Rounded | None,
    bias_hh: Rounded | None,
) -> Gradients:
    a, b = _blocks(affine(x, weight_ih, bias_ih), 3), _blocks(affine(h, weight_hh, bias_hh), 3)
    r, z = ((a[at] + b[at]).map(special.expit) for at in (0, 1))
    n = (a[2] + r * b[2]).map(np.tanh)
    by_n = (g - g * z) * (1 - n * n)
    by_r, by_z = by_n * b[2] * r * (1 - r), (g * h - g * n) * z * (1 - z)
    by_a, by_b = joined([by_r, by_z, by_n], 1), joined([by_r, by_z, by_n * r], 1)
    return by_a @ weight_ih, by_b @ weight_hh + g * z, by_a.mT @ x, by_b.mT @ h, by_a, by_b


def _blocks(x: Rounded, count: int) -> list[Rounded]:
    width = x.shape[1] // count
    return [x[:, at * width : (at + 1) * width] for at in range(count)]
