"""Functions of each pair of elements."""

from opconform import Array


def add(x: Array, y: Array) -> Array:
    return x + y
