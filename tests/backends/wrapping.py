"""Backends on NumPy for the huge level, scaled down to indices of 16 bits."""

import numpy as np
import toy

from opconform import native

LIMIT = 2**15


def wrapped(x):
    return np.resize(x.ravel()[:LIMIT], x.shape)


def sliced(x, slices):
    return x[tuple(slice(*bounds) for bounds in slices)]


def when_huge(misbehave):
    return lambda x, y: misbehave(x, y) if x.size > LIMIT else x + y


def refuse(error):
    def refusing(*_):
        raise error

    return refusing


def with_ops(**ops):
    return type("Toy", (toy.Right,), {"name": "toy", "ops": {"add": native(np.add), **ops}})


def never_from_the_host(self, array):
    assert array.size < LIMIT
    return array


TOOLS = {"concat": np.concatenate, "reshape": np.reshape, "slice": sliced}
Bare = with_ops()
Equipped = with_ops(**TOOLS)
Equipped.to_tensor = Equipped.to_numpy = never_from_the_host
WrongSlice = with_ops(**TOOLS | {"slice": lambda x, slices: sliced(wrapped(x), slices)})
WrongConcat = with_ops(**TOOLS | {"concat": lambda xs, axis: wrapped(np.concatenate(xs, axis))})
CrashingConcat = with_ops(**TOOLS | {"concat": toy.segfault})

WrongAdd = with_ops(**TOOLS, add=when_huge(lambda x, y: wrapped(x + y)))
ShortAdd = with_ops(**TOOLS, add=when_huge(lambda x, y: (x + y).ravel()[:LIMIT]))
Overwriting = with_ops(**TOOLS, add=when_huge(lambda x, y: np.add(x, y, out=x)))
Greedy = with_ops(add=when_huge(lambda x, y: np.empty(2**31, np.uint8)))
WrappedLength = with_ops(add=when_huge(lambda x, y: np.empty(2**62, np.uint8)))
Refusing = with_ops(add=when_huge(refuse(RuntimeError("at most 32767 elements"))))
SmallDevice = type("Toy", (Bare,), {"name": "toy", "free_memory": lambda _: 200_000})
