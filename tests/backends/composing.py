"""A backend on NumPy with views and a compiler, and others whose compilers rewrite wrongly."""

from itertools import count

import numpy as np
import toy

from opconform import native


def _sum(x, axis, keepdims):
    return np.asarray(np.sum(x, axis, keepdims=keepdims, dtype=np.float32 if x.dtype.name == "bfloat16" else None))


def _binary(ufunc):
    def typed(x, y):
        return np.asarray(y, x.dtype)

    return native(lambda x, y: np.asarray(ufunc(x, typed(x, y))), inplace=lambda x, y: ufunc(x, typed(x, y), out=x))


class Right(toy.Right):
    name = "composing"
    modes = ("eager", "graph")
    has_layouts = compiles_writes = True
    ops = {  # noqa: RUF012
        "add": _binary(np.add),
        "multiply": _binary(np.multiply),
        "negative": native(lambda x: np.asarray(-x), inplace=lambda x: np.negative(x, out=x)),
        "abs": native(lambda x: np.asarray(abs(x))),
        "exp": native(lambda x: np.asarray(np.exp(x))),
        "flip": native(lambda x, axis: np.array(np.flip(x, axis))),
        "slice": native(lambda x, slices: x[tuple(slice(*bounds) for bounds in slices)]),
        "permute_dims": native(np.permute_dims),
        "sum": native(_sum),
    }
    traced = None  # while a compiled function runs: each op so far, with its arguments and its result

    def compile(self, mode, function):
        def compiled(*inputs):
            Right.traced = []
            try:
                return function(*inputs)
            finally:
                Right.traced = None

        return compiled


def rewriting(rewrite):
    """`rewrite(op, args, made_by)` may give another result; `made_by(x)` is the op and arguments that gave x."""

    def made_by(x):
        return next(((op, args) for op, args, result in Right.traced if result is x), (None, None))

    def traced(op):
        def call(*args):
            result = None if Right.traced is None else rewrite(op, args, made_by)
            result = Right.ops[op].call(*args) if result is None else result
            if Right.traced is not None:
                Right.traced.append((op, args, result))
            return result

        return native(call, **Right.ops[op].forms)

    return type("Rewriting", (Right,), {"name": "composing", "ops": {op: traced(op) for op in Right.ops}})


def _drops_the_magnitude(op, args, made_by):
    producer, operands = made_by(args[0])
    return operands[0].copy() if (producer, op) == ("negative", "abs") else None


def _crashes(op, args, made_by):
    return toy.segfault() if (made_by(args[0])[0], op) == ("flip", "negative") else None


def _adds_nothing(op, args, made_by):
    return args[0] if op == "add" and isinstance(args[1], float) and args[1] == 0 else None


def _confuses_neighbours(op, args, made_by):
    """No program of two steps has both."""
    seen = {(made_by(operands[0])[0], earlier) for earlier, operands, _ in Right.traced}
    is_confused = ("abs", "flip") in seen and (made_by(args[0])[0], op) == ("abs", "negative")
    return args[0].copy() if is_confused else None


_calls = count()


def _leaves_garbage(op, args, made_by):
    """Its `abs` is wrong on an input. After another op it raises twice, and is then right."""
    if op == "abs" and made_by(args[0])[0] and next(_calls) < 2:
        raise RuntimeError("the buffer is too small")
    return args[0].copy() if op == "abs" and not made_by(args[0])[0] else None


LeavesGarbage = rewriting(_leaves_garbage)
DropsTheMagnitude = rewriting(_drops_the_magnitude)
Crashes = rewriting(_crashes)
ReturnsItsOperand = rewriting(_adds_nothing)
ConfusesNeighbours = rewriting(_confuses_neighbours)


class AbsAlone(Right):
    """Its `abs` is wrong in every mode, with or without other ops."""

    ops = Right.ops | {"abs": native(np.array)}


class SpoilsACache(Right):
    """Once it has taken the magnitude of a negated tensor, its `abs` stays wrong."""

    negated, is_spoilt = None, False

    @staticmethod
    def _negative(x):
        SpoilsACache.negated = np.asarray(-x)
        return SpoilsACache.negated

    @staticmethod
    def _abs(x):
        SpoilsACache.is_spoilt |= x is SpoilsACache.negated
        return np.asarray(abs(x) + SpoilsACache.is_spoilt)

    ops = {"negative": native(_negative.__func__), "abs": native(_abs.__func__), "flip": Right.ops["flip"]}  # noqa: RUF012
