"""The planted kernels: what each does wrong or does otherwise, and where. Their code is in `adapters/torch/planted`."""

from dataclasses import replace

import numpy as np

from opconform.dtypes import FLOAT, HALF
from opconform.selftest import (
    accelerators,
    fast_paths,
    huge,
    memory,
    missing_checks,
    narrow,
    places,
    randomness,
    signature,
)
from opconform.selftest.kernel import Kernel
from opconform.selftest.places import (
    a_gradient,
    accumulates,
    an_operand,
    an_output,
    both,
    each_operand,
    has_tail,
    holds,
    is_float,
)
from opconform.spec.catalog import Spec


def _computes(spec: Spec) -> bool:
    return spec.model.accuracy.kind != "copied"


def _is_pointwise(spec: Spec) -> bool:
    return spec.model.elementwise and _computes(spec)


def _signs_its_zeros(spec: Spec) -> bool:
    return spec.model.accuracy.zero_sign == "checked" and not accumulates(spec)


_FLOATS, _NAN, _LONG = an_operand(is_float), holds("nan"), an_operand(lambda x: x.size > 1024)

# fmt: off
_WRONG = [
    # Lengths and shapes
    Kernel("tail-past-16", "outputs.tail_unwritten", an_output(has_tail(16)), detail="16"),
    Kernel("tail-past-1024", "outputs.tail_unwritten", an_output(has_tail(1024)), detail="1024"),
    Kernel("tail-past-65536", "outputs.tail_unwritten", an_output(has_tail(65_536)), detail="65536"),
    Kernel("tail-in-one-dtype", "outputs.tail_unwritten", an_output(has_tail(64)), detail="64",
           dtypes=("uint8", "bfloat16")),
    Kernel("unread-past-1024", "inputs.unread_from", _LONG, detail="1024"),
    Kernel("unread-past-65536", "inputs.unread_from", an_operand(lambda x: x.size > 65_536), detail="65536"),
    Kernel("wrong-on-whole-tiles", "outputs.spoilt", an_operand(lambda x: x.size >= 1024 and x.shape[-1] % 64 == 0)),
    Kernel("wrong-from-rank-5", "outputs.spoilt", an_operand(lambda x: x.ndim >= 5)),
    Kernel("wrong-at-rank-0", "outputs.spoilt", an_operand(lambda x: x.ndim == 0)),
    Kernel("wrong-on-an-axis-of-1", "outputs.spoilt", an_operand(lambda x: x.size > 1 and 1 in x.shape)),
    Kernel("wrong-in-a-broadcast", "outputs.spoilt", places.broadcasts),
    Kernel("wrong-in-a-long-broadcast", "outputs.spoilt", both(places.broadcasts, an_output(lambda x: x.size > 64)),
           dtypes=("float32", "bfloat16")),
    Kernel("wrong-in-a-middle-broadcast", "outputs.spoilt", places.broadcasts_in_the_middle),
    Kernel("zero-size-raises", "outputs.raises", places.is_zero_size),
    Kernel("zero-size-loses-its-shape", "outputs.empty_as_vector", an_output(lambda x: x.size == 0 and x.ndim > 1)),
    Kernel("rank-0-becomes-a-vector", "outputs.rank_0_as_vector", an_output(lambda x: x.ndim == 0)),
    # Precision
    Kernel("30-ulp", "outputs.thirty_ulp", an_output(is_float), is_about=lambda spec: spec.model.accuracy.budget < 30),
    Kernel("tf32-inputs", "inputs.tf32", each=each_operand(is_float), dtypes=("float32",)),
    Kernel("tf32-when-long", "inputs.tf32", _LONG, dtypes=("float32",)),
    Kernel("float16-accumulator", "sums.accumulating_in_float16", dtypes=("float32",), is_about=accumulates),
    Kernel("16-bit-sums-in-16-bits", "sums.accumulating_in_own_dtype", dtypes=HALF, is_about=accumulates),
    Kernel("float64-through-float32", "inputs.floats_narrowed", _FLOATS, detail="float32", dtypes=("float64",)),
    Kernel("int64-through-float32", "inputs.integers_through_float", detail="float32", dtypes=("int64",)),
    Kernel("int64-through-float64", "inputs.integers_through_float", detail="float64", dtypes=("int64",)),
    Kernel("bfloat16-truncated", "outputs.truncated", _FLOATS, dtypes=("bfloat16",),
           is_about=lambda spec: spec.model.accuracy.kind == "exact" and not spec.wants_dtype),
    Kernel("wrong-in-a-narrow-range", "outputs.slightly_off_in_a_range", an_output(is_float), places.each_range,
           dtypes=("float32",), is_about=_is_pointwise),
    Kernel("term-dropped-when-long", "inputs.term_dropped", each=each_operand(lambda x: x.size > 1024),
           is_about=accumulates),
    Kernel("one-pass-variance", "sums.one_pass_variance", dtypes=("float32", "float64"), is_about=accumulates),
    Kernel("maximum-not-subtracted", "sums.maximum_not_subtracted", dtypes=("float32", "float64"),
           is_about=accumulates),
    # Special values
    Kernel("nan-dropped", "inputs.nan_dropped", each=each_operand(_NAN)),
    Kernel("nan-dropped-when-long", "inputs.nan_dropped", an_operand(lambda x: x.size > 4096 and _NAN(x))),
    Kernel("nan-dropped-in-the-tail", "inputs.nan_dropped_in_tail", an_operand(lambda x: x.size > 64 and _NAN(x))),
    Kernel("negative-zero-lost", "outputs.zeros_unsigned", an_output(holds("negative-zero")), dtypes=("float32",),
           is_about=_signs_its_zeros),
    Kernel("infinity-clamped", "outputs.infinities_clamped",
           lambda case: an_output(holds("inf"))(case) or an_operand(holds("inf"))(case)),
    Kernel("huge-inputs-clamped", "inputs.huge_clamped", an_operand(lambda x: is_float(x) and np.any(abs(x) > 1e5))),
    Kernel("copy-flushes-subnormals", "outputs.subnormals_flushed", an_output(holds("subnormal")),
           is_about=lambda spec: not _computes(spec)),
    Kernel("long-maximum-starts-at-0", "outputs.never_negative", both(_LONG, an_output(holds("negative"))),
           dtypes=("float32",)),
    Kernel("unsigned-read-as-signed", "inputs.unsigned_as_signed", an_operand(lambda x: np.any(x > 127)),
           dtypes=("uint8",)),
    Kernel("complex-conjugated", "outputs.conjugated", dtypes=("complex64",)),
    Kernel("indices-in-16-bits", "inputs.indices_in_16_bits", each=places.each_large_index),
    Kernel("unstable-sort", "inputs.ties_reversed", is_about=lambda spec: spec.op in ("argsort", "argmax", "argmin")),
    # Attributes
    Kernel("negative-axis-ignored", "inputs.negative_axis_ignored", each=places.each_negative_axis),
    Kernel("wrong-on-a-middle-axis", "outputs.spoilt", places.has_middle_axis),
    Kernel("attribute-ignored", "inputs.attribute_ignored", each=places.each_attribute),
    Kernel("attribute-pair", "outputs.spoilt", each=places.each_pair),
    Kernel("attribute-in-one-dtype", "outputs.spoilt", each=places.each_word, dtypes=("float64",)),
    # The call as a whole
    Kernel("constant-result", "outputs.constant"),
    Kernel("stale-result", "outputs.stale", lambda case: bool(places.operands(case))),
    Kernel("one-output-wrong", "outputs.one_spoilt", each=places.each_output),
    Kernel("wrong-result-dtype", "outputs.wrong_dtype"),
    Kernel("input-overwritten", "inputs.overwritten", each=places.each_tensor),
    Kernel("invalid-call-accepted", "outputs.never_raises", each=places.each_break, check="errors"),
    # Layouts and forms
    Kernel("strides-ignored", "inputs.strides_ignored", each=places.each_layout, check="layouts"),
    Kernel("strides-ignored-when-long", "inputs.strides_ignored", _LONG, check="layouts"),
    Kernel("storage-offset-ignored", "inputs.offset_ignored", lambda case: "offset" in case.layouts.values(),
           check="layouts"),
    Kernel("one-form-wrong", "forms.spoilt", each=places.each_form, check="forms"),
    Kernel("in-place-on-a-copy", "forms.in_place_on_a_copy", places.in_form("inplace"), check="forms"),
    Kernel("out-added-to", "forms.out_added_to", places.in_form("out"), check="forms"),
    Kernel("out-tail-past-1024", "forms.out_tail_unwritten", both(places.in_form("out"), an_output(has_tail(1024))),
           detail="1024", check="forms"),
    Kernel("scalar-through-float32", "inputs.scalars_through_float32", places.in_form("-as-scalar"), check="forms",
           dtypes=("int64", "float64")),
]
_WRONG_BACKWARD = [
    Kernel("gradient-slightly-off", "backward.slightly_off", each=places.each_gradient),
    Kernel("gradient-through-float16", "backward.narrowed", detail="float16"),
    Kernel("gradient-overwrites", "backward.overwrites"),
    Kernel("gradient-tail-past-16", "backward.tail_unwritten", a_gradient(has_tail(16)), detail="16"),
    Kernel("gradient-tail-past-1024", "backward.tail_unwritten", a_gradient(has_tail(1024)), detail="1024"),
    Kernel("gradient-nan-at-zero", "backward.nan_at_zero", a_gradient(holds("zero"))),
    Kernel("gradient-nan-when-saturated", "backward.nan_when_saturated", a_gradient(lambda x: np.any(x < -89)),
           is_about=_is_pointwise),
    Kernel("gradient-in-a-broadcast", "backward.spoilt", places.broadcasts),
    Kernel("gradient-beside-a-constant", "backward.spoilt", each=places.each_constant),
    Kernel("gradient-from-rank-5", "backward.spoilt", a_gradient(lambda x: x.ndim >= 5)),
    Kernel("gradient-attribute-pair", "backward.spoilt", each=places.each_pair),
    Kernel("gradient-in-one-dtype", "backward.spoilt", each=places.each_word, dtypes=("float64",)),
    Kernel("gradient-zero-size-raises", "backward.raises", places.is_zero_size),
    Kernel("gradient-on-an-empty-axis", "backward.raises", each=missing_checks.each_empty_axis),
    Kernel("gradient-biased", "backward.biased", each=places.each_gradient, dtypes=HALF),
    Kernel("gradient-summed-in-16-bits", "backward.summed_in_16_bits", each=places.each_long_sum, dtypes=("bfloat16",)),
    Kernel("gradient-nan-when-extreme", "backward.nan_when_extreme", each=places.each_extreme),
    Kernel("gradient-conjugated", "backward.conjugated", dtypes=("complex64",)),
    Kernel("one-cotangent-dropped", "backward.one_cotangent_dropped", each=places.each_output),
    Kernel("cotangent-ignored", "backward.cotangent_ignored"),
    Kernel("cotangent-strides-ignored", "backward.cotangent_strides_ignored", an_output(lambda x: x.ndim > 1)),
]
_WRONG_TRANSFORMS = [
    Kernel("tangent-slightly-off", "transforms.tangent_slightly_off", each=places.each_gradient, check="jvp"),
    Kernel("tangent-dropped", "transforms.tangent_dropped", each=places.each_gradient, check="jvp",
           dtypes=("bfloat16",)),
    Kernel("tangent-nan-when-far", "transforms.tangent_nan_when_far", a_gradient(lambda x: np.any(np.abs(x) > 500)),
           check="jvp"),
    Kernel("curvature-added", "transforms.curvature_added", each=places.each_way, check="hessian"),
    Kernel("first-slice-for-all", "transforms.first_slice_for_all", each=places.each_batched, check="vmap"),
    Kernel("wrong-beside-a-shared-tensor", "transforms.last_slice_repeated", places.shares_a_tensor, check="vmap"),
    Kernel("batch-taken-to-be-first", "transforms.batch_taken_to_be_first", check="vmap"),
]
_UNCHECKED = [
    Kernel("one-check-missing", "outputs.never_raises", each=missing_checks.each_requirement),
    Kernel("unchecked-when-empty", "outputs.never_raises", each=missing_checks.each_requirement_when_empty),
    Kernel("zero-unchecked", "outputs.never_raises", each=missing_checks.each_number(lambda n: n == 0)),
    Kernel("negative-unchecked", "outputs.never_raises", each=missing_checks.each_number(lambda n: -2**31 < n < 0)),
    Kernel("overflow-unchecked", "outputs.never_raises", each=missing_checks.each_number(lambda n: 2**61 < n < 2**63)),
    Kernel("list-length-unchecked", "outputs.never_raises", each=missing_checks.each_list),
    Kernel("length-unchecked", "outputs.never_raises", each=missing_checks.each_length),
    Kernel("integers-in-32-bits", "unchecked.integers_in_32_bits", each=missing_checks.each_wide_argument),
    Kernel("indices-in-32-bits", "unchecked.indices_in_32_bits", each=missing_checks.each_index_tensor),
    Kernel("read-outside-a-tensor", "unchecked.reads_outside", each=missing_checks.each_index_tensor),
]
_BESIDE_KNOWN = [
    Kernel("wrong-in-a-known-cell", "outputs.spoilt"),
    Kernel("gradient-in-a-known-cell", "backward.spoilt", check="gradients"),
    Kernel("tangent-in-a-known-cell", "transforms.tangent_dropped", check="jvp"),
    Kernel("curvature-in-a-known-cell", "transforms.curvature_added", check="hessian"),
    Kernel("slice-in-a-known-cell", "transforms.last_slice_repeated", check="vmap"),
    Kernel("accepted-in-a-known-cell", "outputs.never_raises", check="errors"),
]
_RIGHT = [
    Kernel("unchanged-forms", "unusual.unchanged", lambda case: case.name.startswith("small"), check="forms"),
    Kernel("summed-backwards", "sums.backwards", dtypes=FLOAT, is_about=accumulates),
    Kernel("split-k", "sums.split_k", places.is_no_mix, dtypes=FLOAT, is_about=accumulates),
    Kernel("wider-intermediates", "unusual.in_float64", both(places.is_no_mix, _FLOATS), dtypes=(*HALF, "float32"),
           is_about=lambda spec: _computes(spec) and not spec.wants_dtype),
    Kernel("wider-backward", "unusual.in_float64", places.is_no_mix, check="gradients", dtypes=(*HALF, "float32")),
    Kernel("truncated-backward", "backward.one_ulp_nearer_zero", places.is_no_mix, check="gradients", dtypes=HALF),
    Kernel("wider-forward-mode", "unusual.in_float64", check="jvp", dtypes=("bfloat16", "float32")),
    Kernel("wider-second-order", "unusual.in_float64", check="hessian", dtypes=("float32",)),
    Kernel("batch-restacked", "transforms.restacked", check="vmap"),
    Kernel("one-more-ulp", "unusual.one_more_ulp", an_output(is_float), dtypes=FLOAT,
           is_about=lambda spec: spec.model.accuracy.kind == "ulp" and spec.model.accuracy.budget >= 2),
    Kernel("subnormals-flushed", "unusual.flushing",
           lambda case: an_operand(holds("subnormal"))(case) or an_output(holds("subnormal"))(case),
           dtypes=("bfloat16", "float32", "float64"), is_about=_computes),
    Kernel("stored-otherwise", "unusual.stored_otherwise", lambda case: case.size < 1000 and places.is_no_mix(case)),
]
# fmt: on

_OF_DRAWS_TOO = (
    "tail-past-1024", "tail-past-65536", "zero-size-raises", "zero-size-loses-its-shape", "rank-0-becomes-a-vector",
    "constant-result", "wrong-result-dtype", "input-overwritten", "strides-ignored", "in-place-on-a-copy",
)  # fmt: skip


def _with_draws(kernel: Kernel) -> Kernel:
    """A random op's errors are like any other's, and so is its gradient once it has drawn."""
    is_suited = kernel.name in _OF_DRAWS_TOO or kernel.check in ("errors", "gradients")
    return replace(kernel, suits_draws=True) if is_suited else kernel


KERNELS = {
    kernel.name: _with_draws(kernel)
    for kernel in (
        *_WRONG,
        *(replace(kernel, check="gradients") for kernel in _WRONG_BACKWARD),
        *_WRONG_TRANSFORMS,
        *memory.KERNELS,
        *fast_paths.KERNELS,
        *(replace(kernel, check="errors") for kernel in _UNCHECKED),
        *(replace(kernel, in_known_cells=True) for kernel in _BESIDE_KNOWN),
        *(replace(kernel, is_right=True) for kernel in _RIGHT),
        *narrow.KERNELS,
        *signature.KERNELS,
        *accelerators.KERNELS,
        *huge.KERNELS,
        *randomness.KERNELS,
    )
}
