"""A reference says what is invalid, open or too large by itself, and before it allocates."""

import numpy as np
import pytest

from opconform import Invalid, OutOfRange, Unspecified, require_buildable
from opconform.expected import TooLarge
from opconform.reference import binary, convolution, creation, indexing, padding, pooling, products, reduction, shape

MAX = 2**63 - 1
IMAGE, MATRIX = np.ones((1, 1, 6, 6)), np.arange(6.0).reshape(2, 3)


def conv(x=IMAGE, stride=(1, 1), pad=(0, 0)):
    return convolution.conv(x, np.ones((1, 1, 3, 3)), None, stride, pad, (1, 1), 1, "float32")


DECISIONS = {
    "pads whose sum wraps": (Invalid, lambda: padding.pad(IMAGE, ((0, 0), (0, 0), (MAX, MAX), (MAX, MAX)), "edge", 0)),
    "a pad beyond memory": (TooLarge, lambda: padding.pad(MATRIX, ((0, 0), (0, 2**40)), "edge", 0)),
    "a product that wraps to the size": (Invalid, lambda: shape.reshape(MATRIX, (10, 7378697629483820647))),
    "an overflow beside a zero": (TooLarge, lambda: shape.reshape(MATRIX[:0], (0, 2**62, 2**62))),
    "repeats that overflow": (Invalid, lambda: shape.repeat(MATRIX, 2**62, 1)),
    "more parts than elements": (Invalid, lambda: shape.split(MATRIX, 2**62, 1)),
    "a square that overflows": (Invalid, lambda: creation.eye(2**32, None, 0, "float32")),
    "a padded result that overflows": (Invalid, lambda: conv(pad=(2**32, 2**32))),
    "a small result of a vast padded image": (TooLarge, lambda: conv(stride=(2**62, 2**62), pad=(2**62, 2**62))),
    "no batch axis": (Unspecified, lambda: conv(IMAGE[0])),
    "one stride for two axes": (Unspecified, lambda: conv(stride=(1,))),
    "three strides for two axes": (Invalid, lambda: conv(stride=(1, 1, 1))),
    "shapes that do not broadcast": (Invalid, lambda: binary.add(MATRIX, np.ones(2))),
    "a bias that broadcasts": (Unspecified, lambda: products.linear(MATRIX, MATRIX, np.ones(1), "float32")),
    "no axes": (Unspecified, lambda: reduction.sum(MATRIX, (), False)),
    "an axis past int64": (Invalid, lambda: reduction.sum(MATRIX, 2**63, False)),
    "more lanes than x": (Invalid, lambda: indexing.scatter(MATRIX, 1, np.zeros((400, 1), int), np.ones((400, 1)))),
    "fewer lanes than x": (Unspecified, lambda: indexing.scatter(MATRIX, 1, np.zeros((1, 1), int), np.ones((1, 1)))),
    "an index past the end": (OutOfRange, lambda: indexing.embedding(MATRIX, np.array([2]))),
    "a negative length": (Invalid, lambda: require_buildable((0, -1))),
    "the largest size": (TooLarge, lambda: require_buildable((MAX,))),
    "lengths of NumPy's that would wrap": (Invalid, lambda: require_buildable(np.array([2**32, 2**32]))),
}


@pytest.mark.parametrize("name", DECISIONS)
def test_decision(name):
    right, call = DECISIONS[name]
    with pytest.raises((Invalid, Unspecified)) as raised:
        call()
    assert raised.type is right


def test_a_huge_integer_with_a_small_result_has_its_answer():
    assert shape.roll(MATRIX, 2**63, 1).tolist() == [[1, 2, 0], [4, 5, 3]]
    assert shape.tril(MATRIX, 2**63).tolist() == MATRIX.tolist()
    assert shape.diagonal(MATRIX, -(2**63), 0, 1).shape == (0,)
    assert not creation.eye(2, 2, -(2**63), "float32").any()
    assert pooling.max_pool(MATRIX[None], (2,), (MAX,), (0,), (1,), False).tolist() == [[[1], [4]]]
