"""Paddle's bindings pass an invalid argument on, or say that they cannot. They never make a valid call of it."""

import subprocess
import sys

CALLS = """
import paddle
import pytest

from opconform import Unsupported
from opconform.adapters.paddle.ops import normalization, padding, pooling

image = paddle.ones([1, 1, 4, 4])
with pytest.raises(Unsupported):
    pooling.max_pool(paddle.nn.functional.max_pool2d, image, (2, 2), (1, 1), (0, 0), (1, 0), False)
with pytest.raises(Unsupported):
    padding.pad(image, ((1, 0), (0, 0), (1, 1), (1, 1)), "edge", 0)
with pytest.raises(ValueError):
    normalization.layer_norm(paddle.ones([2, 6]), (6,), paddle.ones([2, 3]), None, 1e-5)
"""


def test_no_binding_drops_or_reshapes_what_makes_a_call_invalid():
    ran = subprocess.run([sys.executable, "-c", CALLS], capture_output=True, text=True)
    assert ran.returncode == 0, ran.stderr
