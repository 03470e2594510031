"""Backends on NumPy that would look right on too little evidence."""

import functools

import numpy as np
from toy import Right, add

from opconform import Unsupported, native


def backend(**ops):
    return type("Toy", (Right,), {"name": "toy", "ops": ops, "no_kernel": "no kernel"})


def no_kernel(*_):
    raise RuntimeError("no kernel")


def broken(*_, alpha=None, x_dtype=None):
    raise RuntimeError("the runtime is down")


def only_empty(x, y):
    return np.add(x, y) if 0 in np.broadcast_shapes(x.shape, np.shape(y)) else no_kernel()


def add_unless(refuses):
    def choosy(x, y, alpha=None, x_dtype=None):
        return no_kernel() if refuses(x, y) else add(x, y, alpha)

    return backend(add=native(choosy, without=["y-as-scalar"]))


def sum_without_keepdims(x, axis, keepdims, dtype=None):
    if keepdims:
        raise Unsupported("no keepdims")
    return np.sum(x.astype(float), axis).astype(dtype or x.dtype)


NoKernels = backend(**dict.fromkeys(["add", "exp", "floor", "reshape", "real_floor", "bitwise_and"], no_kernel))
ReturnsEarly = backend(add=only_empty)
AlwaysRaises = backend(add=broken, reshape=broken, floor=broken)
RealFloor = backend(real_floor=lambda x: no_kernel() if x.dtype.kind == "c" else np.floor(x))
ShortOnly = add_unless(lambda x, y: max(x.size, y.size) > 1000)
LowRanks = add_unless(lambda x, y: max(x.ndim, y.ndim) > 4)
NeverEmpty = add_unless(lambda x, y: 0 in x.shape + y.shape)
OneRank = add_unless(lambda x, y: x.ndim != 1)
NoKeepdims = backend(sum=sum_without_keepdims)
ShortAndWrong = backend(add=lambda x, y, alpha=None, x_dtype=None: no_kernel() if max(x.size, y.size) > 1000 else x - y)
FirstIsLargest = backend(peak=lambda x: np.array(0))
FloatPositions = backend(peak=lambda x: np.array(0.0))
NarrowIndices = backend(take=lambda x, axis, i: no_kernel() if i.dtype == "int64" else np.take(x, i, axis))


def module_typo(x, y):
    return np.ad(x, y) if x.size > 1000 else np.add(x, y)


def keyword_typo(x, y):
    return np.add(x, y, oder="C") if x.size > 1000 else np.add(x, y)


def always_typo(x, y):
    return np.ad(x, y)


def typo_in_check(x, y):
    try:
        return np.add(x, y)
    except ValueError:
        raise np.ShapeError from None


def logged(function):
    @functools.wraps(function)
    def wrapper(*args, **keywords):
        return function(*args, **keywords)

    return wrapper


@logged
def decorated_api(x, y):
    return np.add(x, y)


def sum_with_later_api(x, axis, keepdims, dtype=None):
    return np.sum_keeping_axes(x, axis) if keepdims else sum_without_keepdims(x, axis, keepdims, dtype)


OwnModuleTypo = backend(add=module_typo)
OwnKeywordTypo = backend(add=keyword_typo)
DecoratedTypo = backend(add=logged(module_typo))
InnerTypo = backend(add=lambda x, y: keyword_typo(x, y))
AlwaysInnerTypo = backend(add=lambda x, y: always_typo(x, y))
NamedTypo = backend(add="evidence.always_typo")
TypoInCheck = backend(add=typo_in_check)
LacksName = backend(add=lambda x, y: np.add_later(x, y))
LacksMethod = backend(add=".add_later")
LacksDecoratedKeyword = backend(add=lambda x, y: decorated_api(x, y, later=True))
DecoratedLacksName = backend(add=logged(lambda x, y: np.add_later(x, y)))
LacksApiForKeepdims = backend(sum=sum_with_later_api)
Adds = backend(add=add)
Compiles = type("Compiles", (Adds,), {"name": "toy", "compiles_each_shape": True})
