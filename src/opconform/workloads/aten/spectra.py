"""Fourier transforms. A trace holds no values, so `_fft_c2r`, which needs a Hermitian spectrum, has no rule."""

from opconform.dtypes import Shape
from opconform.workloads.operands import Operand, Rule, SpecCall, needs, spec

_NORMS = ("backward", "ortho", "forward")  # of a forward transform that ATen divides by 1, by sqrt(n) and by n


def _of_real(self: Operand, dim: Shape, normalization: int, onesided: bool) -> SpecCall:
    needs(onesided, "all the terms of a real signal")
    return spec("rfftn", x=self, axes=dim, norm=_NORMS[normalization])


def _of_complex(self: Operand, dim: Shape, normalization: int, forward: bool) -> SpecCall:
    op, norms = ("fftn", _NORMS) if forward else ("ifftn", _NORMS[::-1])
    return spec(op, x=self, axes=dim, norm=norms[normalization])


RULES: dict[str, Rule] = {"_fft_r2c": _of_real, "_fft_c2c": _of_complex}
