"""NumPy backends that are right on fresh, separate tensors, and careless with memory. None has `view_in_shape`."""

import numpy as np
from numpy.lib.stride_tricks import as_strided
from toy import Right

from opconform import native


class Viewing(Right):
    has_layouts = True

    def view(self, tensor, view):
        if view.permute:
            return tensor.transpose(view.permute)
        return np.broadcast_to(tensor, view.broadcast) if view.broadcast else tensor[view.index]


def backend(base, op, call, **forms):
    return type("Careless", (base,), {"name": "careless", "ops": {op: native(call, without=["y-as-scalar"], **forms)}})


def plus(x, y, out=None):
    return np.asarray(np.add(x, y, out=out))


def plus_in_place(x, y):
    return plus(x, y, x)


def next_to(x):
    """The element after a contiguous part of a buffer, or none."""
    is_part = x.base is not None and x.base.size > x.size and x.flags.c_contiguous
    return as_strided(x, (x.size + is_part,), (x.itemsize,))[x.size :]


def reads_on(x, y):
    return plus(x, y) + (next_to(y) * 0).sum().astype(x.dtype)


def writes_on(x, y, out):
    next_to(plus(x, y, out))[:] = 0


def writes_a_copy(x, y):
    plus_in_place(np.ascontiguousarray(x), y)


def accumulates(x, y, out):
    out[...] = x
    out += y


def skips_zeros(x, y):
    return x if x.shape == np.broadcast_shapes(x.shape, y.shape) and not y.any() else plus(x, y)


KEPT = {}


def in_static_buffer(x, y):
    fresh = plus(x, y)
    return plus(x, y, KEPT.setdefault((fresh.shape, fresh.dtype), fresh))


def packs_y_once(x, y):
    return plus(x, KEPT.setdefault(id(y), (y, y.copy()))[1])


def remembers_by_x(x, y):
    return KEPT.setdefault((x.shape, y.shape, x.tobytes()), plus(x, y)).copy()


def forgets_the_axis(x, axis):
    return np.flip(x, KEPT.setdefault((x.shape, x.dtype), axis)).copy()


class Immutable(Viewing):
    ops = {"add": native(plus, without=["y-as-scalar"])}  # noqa: RUF012

    def overwrite(self, tensor, values):
        raise TypeError("its tensors are constants")


Careful = backend(Viewing, "add", plus, out=plus, inplace=plus_in_place)
ReturnsAView = backend(Viewing, "reshape", np.reshape)
Copies = backend(Viewing, "asarray", lambda x, dtype, copy=None: np.asarray(x, dtype, copy=copy))
NeverCopies = backend(Viewing, "asarray", lambda x, dtype, copy=None: np.asarray(x, dtype))
ReadsOn = backend(Viewing, "add", reads_on)
WritesOn = backend(Viewing, "add", plus, out=writes_on)
WritesACopy = backend(Viewing, "add", plus, inplace=writes_a_copy)
Accumulates = backend(Viewing, "add", plus, out=accumulates)
SkipsZeros = backend(Viewing, "add", skips_zeros)
PacksOnce = backend(Viewing, "add", packs_y_once)
StaticBuffer = backend(Right, "add", in_static_buffer)
RemembersByX = backend(Right, "add", remembers_by_x)
ForgetsTheAxis = backend(Right, "flip", forgets_the_axis)
