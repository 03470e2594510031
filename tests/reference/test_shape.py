"""The references that rearrange elements, against the index at which each element must land."""

import numpy as np
import pytest

from opconform import Invalid
from opconform.reference import patches, shape

X = np.arange(1.0, 31).reshape(2, 3, 5)
IMAGE = np.random.default_rng(0).normal(size=(2, 3, 5, 6))
WINDOWS = [((2, 3), (1, 1), (0, 0), (1, 1)), ((3, 2), (1, 2), (1, 2), (2, 3)), ((1, 1), (2, 1), (2, 0), (2, 1))]

MOVES = {
    "matrix_transpose": (lambda: shape.matrix_transpose(X), (2, 5, 3), lambda i, j, k: X[i, k, j]),
    "broadcast_arrays": (lambda: shape.broadcast_arrays([X[:, :1, :1], X[0]])[0], (2, 3, 5), lambda i, *_: X[i, 0, 0]),
    "reshape": (lambda: shape.reshape(X, (-1, 6)), (5, 6), lambda i, j: 1 + 6 * i + j),
    "unflatten": (lambda: shape.unflatten(X.reshape(6, 5), -2, (2, -1)), (2, 3, 5), lambda i, j, k: X[i, j, k]),
    "flatten": (lambda: shape.flatten(X, 0, -2), (6, 5), lambda i, k: X[i // 3, i % 3, k]),
    "squeeze": (lambda: shape.squeeze(X[:1, :1], -2), (1, 5), lambda i, k: X[0, 0, k]),
    "expand_dims": (lambda: shape.expand_dims(X, -2), (2, 3, 1, 5), lambda i, j, _, k: X[i, j, k]),
    "permute_dims": (lambda: shape.permute_dims(X, (2, 0, -2)), (5, 2, 3), lambda k, i, j: X[i, j, k]),
    "moveaxis": (lambda: shape.moveaxis(X, (0, 1), (-1, 0)), (3, 5, 2), lambda j, k, i: X[i, j, k]),
    "broadcast_to": (lambda: shape.broadcast_to(X[0, :, :1], (2, 3, 4)), (2, 3, 4), lambda i, j, k: X[0, j, 0]),
    "concat": (lambda: shape.concat([X, X[:, :0], X[:, :1]], -2), (2, 4, 5), lambda i, j, k: X[i, j % 3, k]),
    "stack": (lambda: shape.stack([X[0], X[1]], -1), (3, 5, 2), lambda j, k, i: X[i, j, k]),
    "unstack": (lambda: shape.unstack(X, 1)[2], (2, 5), lambda i, k: X[i, 2, k]),
    "split": (lambda: shape.split(X, (1, 0, 4), -1)[2], (2, 3, 4), lambda i, j, k: X[i, j, k + 1]),
    "split-equally": (lambda: shape.split(X, 3, 1)[1], (2, 1, 5), lambda i, _, k: X[i, 1, k]),
    "slice": (lambda: shape.slice_(X, ((1, 9, 1), (None, None, -2))), (1, 2, 5), lambda _, j, k: X[1, 2 - 2 * j, k]),
    "tile": (lambda: shape.tile(X, (2, 1)), (2, 6, 5), lambda i, j, k: X[i, j % 3, k]),
    "repeat": (lambda: shape.repeat(X, (2, 0, 1), 1), (2, 3, 5), lambda i, j, k: X[i, (0, 0, 2)[j], k]),
    "flip": (lambda: shape.flip(X, (0, -1)), (2, 3, 5), lambda i, j, k: X[1 - i, j, 4 - k]),
    "roll": (lambda: shape.roll(X, (1, -7), (1, -1)), (2, 3, 5), lambda i, j, k: X[i, (j - 1) % 3, (k + 7) % 5]),
    "roll-flat": (lambda: shape.roll(X, 4, None), (2, 3, 5), lambda i, j, k: (X[i, j, k] - 5) % 30 + 1),
    "tril": (lambda: shape.tril(X, 1), (2, 3, 5), lambda i, j, k: X[i, j, k] if k <= j + 1 else 0),
    "triu": (lambda: shape.triu(X, -1), (2, 3, 5), lambda i, j, k: X[i, j, k] if k >= j - 1 else 0),
    "diagonal": (lambda: shape.diagonal(X, -1, 2, 0), (3, 2), lambda j, d: X[d, j, d + 1]),
    "pixel_unshuffle": (
        lambda: patches.pixel_unshuffle(IMAGE.reshape(1, 3, 6, 10), 2),
        (1, 12, 3, 5),
        lambda n, c, h, w: IMAGE.reshape(3, 6, 10)[c // 4, 2 * h + c // 2 % 2, 2 * w + c % 2],
    ),
    "pixel_shuffle": (
        lambda: patches.pixel_shuffle(IMAGE.reshape(1, 12, 3, 5), 2),
        (1, 3, 6, 10),
        lambda n, c, h, w: IMAGE.reshape(12, 3, 5)[4 * c + 2 * (h % 2) + w % 2, h // 2, w // 2],
    ),
}


@pytest.mark.parametrize("name", MOVES)
def test_each_element_lands_in_its_place(name):
    call, lengths, element = MOVES[name]
    out = call()
    assert out.shape == lengths
    assert [out[at] for at in np.ndindex(lengths)] == [element(*at) for at in np.ndindex(lengths)]


@pytest.mark.parametrize("sizes", [(4, 2), (-1, -1), (-1, 4), (-2, -3), (-1, 0), (0, 6)])
def test_sizes_must_multiply_up_even_beside_an_empty_axis(sizes):
    with pytest.raises(Invalid):
        shape.unflatten(np.zeros((0, 6)), 1, sizes)
    with pytest.raises(Invalid):
        shape.reshape(np.zeros(6), sizes)


@pytest.mark.parametrize("window", WINDOWS)
def test_unfold_lists_each_window(window):
    (height, width), (gap_y, gap_x), (pad_y, pad_x), (step_y, step_x) = window

    def pixel(channel, y, x):
        return IMAGE[1, channel, y, x] if 0 <= y < 5 and 0 <= x < 6 else 0

    columns = [
        [pixel(channel, top + i * gap_y, left + j * gap_x) for channel, i, j in np.ndindex(3, height, width)]
        for top in range(-pad_y, 5 + pad_y - gap_y * (height - 1), step_y)
        for left in range(-pad_x, 6 + pad_x - gap_x * (width - 1), step_x)
    ]
    assert patches.unfold(IMAGE, *window)[1].T.tolist() == columns


@pytest.mark.parametrize("window", WINDOWS)
def test_fold_is_the_adjoint_of_unfold(window):
    columns = patches.unfold(IMAGE, *window)
    weights = np.random.default_rng(1).normal(size=columns.shape)
    folded = patches.fold(weights, (5, 6), *window, "float64").value
    assert np.vdot(folded, IMAGE) == pytest.approx(np.vdot(weights, columns), rel=1e-12)


@pytest.mark.parametrize(("indexing", "axes"), [("ij", (0, 1, 2)), ("xy", (1, 0, 2))])
def test_each_vector_of_a_meshgrid_runs_along_its_axis(indexing, axes):
    vectors = [X[:, 0, 0], X[0, :, 0], X[0, 0]]
    for grid, vector, axis in zip(shape.meshgrid(vectors, indexing), vectors, axes, strict=True):
        assert grid.shape == tuple(X.shape[each] for each in axes)
        assert all(grid[index] == vector[index[axis]] for index in np.ndindex(grid.shape))
