"""Arguments for recurrent cells."""

import math
from typing import Any

from opconform import Draw, Tensor


def lstm_cell(draw: Draw) -> dict[str, Any]:
    return lstm_arguments(*_choices(draw))


def gru_cell(draw: Draw) -> dict[str, Any]:
    return gru_arguments(*_choices(draw))


def lstm_arguments(batch: int, features: int, hidden: int, bias: bool) -> dict[str, Any]:
    return gru_arguments(batch, features, hidden, bias, gates=4) | {"c": Tensor((batch, hidden))}


def gru_arguments(batch: int, features: int, hidden: int, bias: bool, gates: int = 3) -> dict[str, Any]:
    """Ordinary weights shrink as their rows grow, or the gates would saturate and hide the products."""

    def weight(columns: int) -> Tensor:
        reach = 2 / math.sqrt(max(columns, 1))
        return Tensor((gates * hidden, columns), typical=(-reach, reach))

    return {
        "x": Tensor((batch, features)),
        "h": Tensor((batch, hidden), typical=(-1, 1)),
        "weight_ih": weight(features),
        "weight_hh": weight(hidden),
    } | dict.fromkeys(("bias_ih", "bias_hh"), Tensor((gates * hidden,), typical=(-1, 1)) if bias else None)


def _choices(draw: Draw) -> tuple[int, int, int, bool]:
    batch, features = draw.size("batch", most=259), draw.size("features", least=1)
    return batch, features, draw.size("hidden", least=1, most=131), draw.flag("bias")
