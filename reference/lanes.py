"""What the ops along one axis share."""

from opconform import Array, Unspecified, require


def check_axis(x: Array, axis: int) -> None:
    if x.ndim == 0 and axis in (0, -1):
        raise Unspecified("some libraries take a tensor of rank 0 as a vector")
    require(-x.ndim <= axis < x.ndim, "the axis is out of range")
