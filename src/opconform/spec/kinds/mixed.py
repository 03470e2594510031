"""The keywords that mix dtypes. The engine does what they say, so a reference does not take them."""

from dataclasses import replace
from typing import Any, Literal

from opconform import dtypes
from opconform.draw import Tensor, Unfit
from opconform.dtypes import DType
from opconform.spec.kinds.base import Kind, PartialCall
from opconform.spec.literals import Names


class MixingKind(Kind):
    keyword: bool | str = True

    @property
    def has_default(self) -> bool:
        return True

    @property
    def sets_the_result(self) -> bool:
        """Whether the op works in the dtype that is given, and returns it."""
        return True

    def parse(self, written: Any, dtype: str) -> DType | None:
        return None if written is None else DType(dtypes.canonical(written))


class ResultDTypeKind(MixingKind):
    """The dtype to which the inputs are converted first, as by `sum(x, dtype=float32)`."""

    kind: Literal["result-dtype"]
    only_wider: bool = False
    """Leaves out the dtypes that are narrower than the inputs', or of another kind."""

    def draw(self, name: str, call: PartialCall) -> DType:
        own = dtypes.row(call.draw.dtype)
        others: list[str]
        if own.is_low_precision:
            wider, others = [own.accumulator], []
        elif own.is_inexact:
            single, double = dtypes.COMPLEX if own.is_complex else ("float32", "float64")
            wider, others = ([], [single]) if own.is_double else ([double], [])
        else:
            wider, others = (["int32"], ["float32"]) if own.bits < 32 else ([], ["int32", "float32"])
        if not (options := wider if self.only_wider else wider + others):
            raise Unfit
        return DType(call.draw.pick(name, options))


class WiderDTypeKind(MixingKind):
    """Says that some tensors are float32 beside 16-bit ones, as a network's weights are beside its activations."""

    kind: Literal["wider-dtype"]
    tensors: Names
    """Those that have the wider dtype, where they are given."""
    promotes: bool = False
    """The result has it too."""

    @property
    def sets_the_result(self) -> bool:
        return self.promotes

    def draw(self, name: str, call: PartialCall) -> DType:
        own = dtypes.row(call.draw.dtype)
        # In torch a tensor of rank 0 promotes nothing.
        given = {each: x for each in self.tensors if isinstance(x := call.args[each], Tensor) and x.shape}
        if not (own.is_low_precision and given):
            raise Unfit
        call.args.update({each: replace(x, dtype=own.accumulator) for each, x in given.items()})
        return DType(own.accumulator)
