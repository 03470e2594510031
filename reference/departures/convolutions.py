"""What frameworks compute in place of the gradients of a convolution."""

from dataclasses import replace

import numpy as np

from opconform import Rounded
from opconform.dtypes import round_to, widen

from .. import convolution
from ..derivatives import windows
from ..derivatives.parts import Gradients, backward_of
from ..windows import Padding, Sizes


@backward_of(convolution.conv)
def conv_adding_the_bias_by_samples(
    g: Rounded, x: Rounded, weight: Rounded, stride: Sizes, padding: Padding, dilation: Sizes, groups: int
) -> Gradients:
    """Each sample's share of the bias's gradient is rounded, and so is the total after each."""
    by_x, by_weight, by_bias = windows.conv(g, x, weight, stride, padding, dilation, groups)
    assert by_bias
    total = np.zeros(by_bias.shape, g.row.name)
    for share in round_to(g.value.sum(tuple(range(2, g.ndim))), g.row.name):
        total += share
    return by_x, by_weight, replace(by_bias, value=widen(total))
