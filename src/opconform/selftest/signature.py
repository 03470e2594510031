"""Planted kernels for the keywords that change an op's arithmetic, and for mixed dtypes."""

from collections.abc import Callable

from opconform import dtypes
from opconform.arguments import as_sent, tensors
from opconform.cases.case import Case
from opconform.dtypes import HALF
from opconform.selftest.kernel import Kernel
from opconform.selftest.places import both, each_form, model, outputs
from opconform.spec.catalog import Spec


def _each_formula(case: Case) -> list[str]:
    """The keywords that it gives, of those that have a reference of their own."""
    return [name for name in as_sent(case.args, model(case).keywords) if model(case).args[name].reference]


def _each_wider(case: Case) -> list[str]:
    """The float32 tensors beside 16-bit ones."""
    given = (kind for name, kind in model(case).mixing.items() if case.args[name])
    names = {name for kind in given for name in getattr(kind, "tensors", ())}
    return [name for name, x in tensors(case.args).items() if name in names and x.size and _is_wider(case, name)]


def _is_wider(case: Case, name: str) -> bool:
    return dtypes.row_of(case.args[name]).is_float and dtypes.name_of(case.args[name].dtype) != case.dtype


def _each_wider_gradient(case: Case) -> list[str]:
    return [name for name in _each_wider(case) if name in model(case).gradient]


def _each_wider_sum(case: Case) -> list[str]:
    """With cotangents that do not cancel at random."""
    names = [] if case.question.seeds == "random" else _each_wider_gradient(case)
    return [name for name in names if 1000 * case.args[name].size <= outputs(case)[0].size]


def _mixes(case: Case) -> bool:
    return any(case.args[name] for name in model(case).mixing)


def _asks_a_dtype(case: Case) -> bool:
    return any(case.args[name] for name, kind in model(case).mixing.items() if kind.sets_the_result)


def _is_long(case: Case) -> bool:
    return case.size > 1024


def _fills_tiles(case: Case) -> bool:
    return any(x.size >= 1024 and x.shape[-1] % 64 == 0 for x in tensors(case.args).values())


def _with(kind: str) -> Callable[[Spec], bool]:
    return lambda spec: any(each.kind == kind for each in spec.model.args.values())


def _has_a_formula(spec: Spec) -> bool:
    return any(kind.reference for kind in spec.model.args.values())


def _can_mix(spec: Spec) -> bool:
    return bool(spec.model.mixing)


def _can_ask(spec: Spec) -> bool:
    return any(kind.sets_the_result for kind in spec.model.mixing.values())


# fmt: off
KERNELS = [
    # A keyword that changes the formula
    Kernel("keyword-ignored-when-long", "inputs.attribute_ignored", _is_long, _each_formula,
           dtypes=("int32", "bfloat16", "float32"), is_about=_has_a_formula),
    Kernel("keyword-ignored-in-one-form", "signature.formula_ignored", lambda case: bool(_each_formula(case)),
           each_form, check="forms", is_about=_has_a_formula),
    Kernel("keyword-ignored-backward", "signature.formula_ignored_backward", each=_each_formula, check="gradients",
           dtypes=("bfloat16", "float32"), is_about=lambda spec: _has_a_formula(spec) and spec.model.elementwise),
    # A result in another dtype
    Kernel("result-converted-last", "signature.converted_last", _asks_a_dtype, dtypes=("int8", *HALF, "float32"),
           is_about=_with("result-dtype")),
    Kernel("wide-result-through-16-bits", "signature.through_own_dtype", _asks_a_dtype, dtypes=HALF, is_about=_can_ask),
    Kernel("wide-result-narrow-when-long", "signature.through_own_dtype", both(_asks_a_dtype, _is_long), dtypes=HALF,
           is_about=_can_ask),
    # Float32 beside 16 bits
    Kernel("wider-tensor-read-as-16-bits", "signature.read_as_own_dtype", each=_each_wider, dtypes=HALF,
           is_about=_with("wider-dtype")),
    Kernel("wider-operand-rounded", "signature.rounded_to_own_dtype", _asks_a_dtype, _each_wider, dtypes=HALF,
           is_about=_with("wider-dtype")),
    Kernel("mixed-wrong-when-long", "outputs.spoilt", both(_mixes, _is_long), dtypes=HALF, is_about=_can_mix),
    Kernel("mixed-wrong-on-whole-tiles", "outputs.spoilt", both(_mixes, _fills_tiles), dtypes=HALF, is_about=_can_mix),
    Kernel("mixed-strides-ignored", "inputs.strides_ignored", _mixes, check="layouts", dtypes=HALF,
           is_about=_can_mix),
    Kernel("mixed-gradient-wrong", "backward.spoilt", _mixes, check="gradients", dtypes=HALF, is_about=_can_mix),
    Kernel("wider-gradient-biased", "backward.biased", each=_each_wider_gradient, check="gradients", dtypes=HALF,
           is_about=_with("wider-dtype")),
    Kernel("wider-gradient-summed-in-16-bits", "backward.summed_in_16_bits", each=_each_wider_sum,
           check="gradients", dtypes=("bfloat16",), is_about=_with("wider-dtype")),
    # Right
    Kernel("mixed-in-float32", "signature.all_in_float32", _mixes, dtypes=HALF, is_about=_can_mix, is_right=True),
    Kernel("mixed-backward-in-float32", "signature.all_in_float32", _mixes, check="gradients", dtypes=HALF,
           is_about=_can_mix, is_right=True),
    Kernel("alpha-multiplied-first", "signature.alpha_multiplied_first", lambda case: bool(_each_formula(case)),
           dtypes=dtypes.FLOAT, is_about=lambda spec: "alpha" in spec.keywords, is_right=True),
]
# fmt: on
