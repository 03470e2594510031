"""TensorFlow's bindings pass an invalid argument on, or say that they cannot. They never make a valid call of it."""

import os
import subprocess
import sys

from opconform.worker import guard

CALLS = """
import pytest
import tensorflow as tf

from opconform import Unsupported
from opconform.adapters.tensorflow import TensorFlowAdapter
from opconform.binding import resolve


def call(op, *args):
    return resolve(TensorFlowAdapter.ops[op].call)(*args)


def is_refused(op, *args):
    with pytest.raises((ValueError, tf.errors.InvalidArgumentError)):
        call(op, *args)


def is_unsupported(op, *args):
    with pytest.raises(Unsupported):
        call(op, *args)


matrix, image, volume, weight = (tf.ones(shape) for shape in ([2, 3], [1, 1, 4, 4], [1, 1, 4, 4, 4], [1, 1, 1, 1]))
assert call("avg_pool2d", image, (2, 2), (2, 2), (0, 0), False, True).shape == (1, 1, 2, 2)
is_refused("avg_pool2d", image, (2, 2), (2, 2), (0, 0, 0), False, True)
is_refused("avg_pool2d", volume, (2, 2, 2), (2, 2, 2), (0, 0, 0), False, True)
is_refused("max_pool2d", image, (2, 2), (2, 2), (0, 0, 0), (1, 1), False)
is_refused("conv2d", image, weight, None, (1, 1), (0, 0, 0), (1, 1), 1)
is_refused("flip", matrix, 2**32 + 1)
is_refused("tile", matrix, (1, 1 - 2**32))
is_refused("broadcast_to", matrix, (2, 3 - 2**32))
is_refused("permute_dims", matrix, ())
is_refused("quantize_linear", matrix, tf.ones([]), tf.zeros([], tf.int8), -3)
is_unsupported("max_pool2d", image, (2, 2), (2, 2), (0, 0), (1, 0), False)
is_unsupported("layer_norm", matrix, (4,), None, None, 1e-5)
is_unsupported("conv_transpose2d", image, weight, None, (1, 1), (0, 0), (0, 0, 0), (1, 1), 1)
"""


def test_no_binding_drops_or_cuts_what_makes_a_call_invalid():
    ran = subprocess.run([sys.executable, "-c", CALLS], capture_output=True, text=True)
    assert ran.returncode == 0, ran.stderr


AFTER_A_REFUSAL = """
import pytest
import tensorflow as tf

from opconform.worker.memory_cap import memory_cap

tf.eye(4)
with memory_cap():
    with pytest.raises(tf.errors.ResourceExhaustedError):
        tf.range(2**31, dtype=tf.int64)
    assert tf.eye(4127).shape == (4127, 4127)
"""


def test_a_refused_allocation_spoils_no_later_call_in_the_guarded_worker():
    ran = subprocess.run([sys.executable, "-c", AFTER_A_REFUSAL], env=os.environ | guard.environment(), check=False)
    assert ran.returncode == 0
