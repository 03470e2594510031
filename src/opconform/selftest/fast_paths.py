"""Faults in the fast paths of tuned kernels. The code of most is in `adapters/torch/planted/fast_paths.py`.

The places are told from a call's lengths and attributes, with none of the sweep's code for them.
"""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any
from weakref import WeakKeyDictionary

from opconform.arguments import Args, map_tensors
from opconform.cases.case import Case
from opconform.dtypes import HALF, Shape
from opconform.selftest.kernel import Kernel
from opconform.spec.catalog import Spec

DTYPES = ("float32", *HALF)
ATTENTION = ("scaled_dot_product_attention",)
PRODUCTS = ("matmul", "linear", "addmm")
SOFTMAXES, NORMS = ("softmax", "log_softmax"), ("layer_norm", "rms_norm")
SORTS, SCANS = ("sort", "argsort", "top_k"), ("cumulative_sum", "cumulative_prod", "logcumsumexp")
OF_VOCABULARIES = (*SOFTMAXES, "cross_entropy", "argmax", "top_k", "embedding")
BANDS = tuple(f"up to {2**power}" for power in range(5, 15))
WIDTHS = tuple(f"width {width}" for width in (32, 64, 80, 96, 128, 160, 192, 256))


@dataclass(frozen=True)
class FastPathFault(Kernel):
    """No probe is large enough to reach such a fault, so it states the places that the cases must reach."""

    needs: Callable[[Spec], Iterable[str]] = lambda _: ()


@dataclass(frozen=True)
class _Outline:
    """A call without its data, which is large, and may have been dropped since it was made."""

    args: Args  # with a shape for each tensor
    first: Shape

    def __getitem__(self, name: str) -> Any:
        return self.args.get(name)


_outlines: WeakKeyDictionary[Case, _Outline] = WeakKeyDictionary()
Places = Callable[[_Outline], list[str]]


def _outline(case: Case) -> _Outline:
    if case not in _outlines:
        shapes: list[Shape] = []

        def noted(array: Any) -> Any:
            shapes.append(array.shape)
            return array.shape

        _outlines[case] = _Outline(map_tensors(case.args, noted), next(iter(shapes), ()))
    return _outlines[case]


def _fault(
    name: str,
    code: str,
    ops: tuple[str, ...],
    places: Places,
    needs: Iterable[str] = (),
    check: str = "values",
) -> FastPathFault:
    """Without `ops` it is about every op."""
    return FastPathFault(
        name,
        code,
        each=lambda case: [] if case.is_empty else places(_outline(case)),
        check=check,
        dtypes=DTYPES,
        is_about=lambda spec: not ops or spec.op in ops,
        needs=lambda _: needs,
    )


def _where(**places: object) -> list[str]:
    return [name.replace("_", " ") for name, holds in places.items() if holds]


# Alignment


def _alignment(call: _Outline) -> list[str]:
    common = math.gcd(*call.first, 128) if math.prod(call.first) >= 512 else 0
    return [f"multiples of {common}"] if common in (8, 16, 64, 128) else []


def _one_off(call: _Outline) -> list[str]:
    off = [axis for axis, length in enumerate(call.first) if length % 8]
    is_just_off = len(off) == 1 < len(call.first) and call.first[off[0]] % 8 in (1, 7) and call.first[off[0]] > 1
    return [f"axis {off[0]}"] if is_just_off and math.prod(call.first) >= 512 else []


def _tiles_needed(spec: Spec) -> list[str]:
    """Where no generator has a say in the shapes."""
    first = next(iter(spec.model.args.values()))
    is_free = not spec.model.generator and first.kind == "tensor" and first.rank[0] <= 2 <= first.rank[1]
    return ["multiples of 8", "multiples of 128"] if is_free else []


# Bands


def _band(call: _Outline) -> list[str]:
    """Along the last axis, or that of a loss's classes."""
    if call["logits"]:
        return _band(_Outline({}, call.first[1:2]))
    length = call.first[-1] if call.first and call["axis"] in (None, -1, len(call.first) - 1) else 0
    return [f"up to {1 << (length - 1).bit_length()}"] if 16 < length <= 16_384 else []


def _kind_of_length(call: _Outline) -> list[str]:
    return [f"{band}, {kind}" for band in _band(call) for kind in _kinds(call.first[-1])]


def _kinds(length: int) -> list[str]:
    is_power = length.bit_count() == 1
    return _where(a_power_of_two=is_power, a_multiple_of_256=not is_power and length % 256 == 0, odd=length % 2)


def _band_and_attribute(call: _Outline) -> list[str]:
    if len(call.first) == 2 and call["axis"] in (0, -2):
        return [f"{band}, outer" for band in _band(_Outline({}, call.first[:1]))]
    flags = [f"{name}={bool(call[name])}" for name in ("weight", "bias", "descending", "largest") if name in call.args]
    return [f"{band}, {flag}" for band in _band(call) for flag in flags if call.first[-1] % 8 == 0]


def _attributes_needed(spec: Spec) -> list[str]:
    flags = [name for name in ("weight", "bias", "descending", "largest") if name in spec.model.args]
    settings = [f"{name}={value}" for name in flags for value in (False, True)] + ["outer"] * (spec.op not in NORMS)
    return [f"{band}, {setting}" for band in BANDS for setting in settings]


_LENGTHS_NEEDED = [f"{band}, {kind}" for band in BANDS for kind in ("a power of two", "odd")]
_LENGTHS_NEEDED += [f"{band}, a multiple of 256" for band in BANDS[5:]]


# Attention


def _width(call: _Outline) -> list[str]:
    return [name for name in [f"width {call.first[-1]}"] if name in WIDTHS]


def _long_and_causal(call: _Outline) -> list[str]:
    return _width(call) if call["is_causal"] and min(call.first[2], call["key"][2]) > 129 else []


def _grouped(call: _Outline) -> list[str]:
    return _width(call) if call.first[1] > call["key"][1] > 1 else []


def _kind_of_attention(call: _Outline) -> list[str]:
    (_, heads, queries, _), (_, key_heads, keys, _) = call.first, call["key"]
    kinds = _where(
        causal=call["is_causal"],
        masked=call["mask"],
        unmasked=not call["is_causal"] and not call["mask"],
        multi_query=heads > key_heads == 1,
    )
    return kinds if queries > 128 < keys and _width(call) else []


def _decoding(call: _Outline) -> list[str]:
    return _width(call) if call.first[2] == 1 and call["key"][2] > 1000 and not call["mask"] else []


# Products, convolutions and vocabularies


def _kind_of_product(call: _Outline) -> list[str]:
    left, right = call["a"] or call["x"], call["b"] or call["weight"][::-1]
    if min(len(left), len(right)) < 2:
        return []
    rows, (inner, columns) = left[-2], right[-2:]
    is_aligned = inner >= 512 and inner % 64 == 0 and columns % 8 == 0
    return _where(
        one_row=is_aligned and rows == 1,
        a_few_rows=is_aligned and 1 < rows <= 16,
        whole_tiles=is_aligned and rows % 128 == 0 and columns % 128 == 0,
        a_split_sum=is_aligned and inner >= 8192 and rows >= 8,
    )


def _split_sum(call: _Outline) -> list[str]:
    return [kind for kind in _kind_of_product(call) if kind == "a split sum"]


def _long_batch(call: _Outline) -> list[str]:
    return _where(a_long_batch=math.prod(call.first[:-2]) > 65_535)


def _kind_of_convolution(call: _Outline) -> list[str]:
    channels, (filters, depth, *kernel) = call.first[1], call["weight"]
    is_aligned = channels % 8 == 0 and filters % 8 == 0 and channels >= 24
    return _where(
        a_stem=channels == 3 and filters >= 32 and min(kernel) > 3,
        depthwise=is_aligned and depth == 1,
        pointwise=is_aligned and depth == channels and max(kernel) == 1,
        dense=is_aligned and depth == channels and kernel == [3, 3],
    )


def _vocabulary(call: _Outline) -> list[str]:
    return _where(a_vocabulary=max(call.first, default=0) > 131_072)


def _any_aligned(call: _Outline) -> list[str]:
    shape = call["a"] or call.first  # the first tensor of `addmm` is only added
    return _where(aligned=shape and shape[-1] % 64 == 0 and math.prod(shape) >= 8192)


_CONVOLUTIONS = ("a stem", "depthwise", "pointwise", "dense")
_KINDS_OF_PRODUCT = ("one row", "a few rows", "whole tiles", "a split sum")
_LANES = (*SOFTMAXES, *NORMS, *SORTS, *SCANS)
_backward = partial(_fault, check="gradients")

# fmt: off
KERNELS = [
    replace(_fault("wrong-when-aligned", "outputs.spoilt", (), _alignment), needs=_tiles_needed),
    _fault("wrong-one-off-a-tile", "outputs.spoilt", (), _one_off),
    _fault("wrong-in-a-band", "outputs.spoilt", _LANES, _kind_of_length, _LENGTHS_NEEDED),
    replace(_fault("attribute-in-a-band", "outputs.spoilt", _LANES, _band_and_attribute), needs=_attributes_needed),
    _fault("sum-short-in-a-band", "fast_paths.last_term_unsummed", (*SOFTMAXES, *NORMS, "cross_entropy", "sum", "var"),
           _band, BANDS),
    _fault("causal-off-by-one-from-128", "fast_paths.causal_off_by_one", ATTENTION, _long_and_causal, WIDTHS),
    _fault("heads-grouped-in-turns", "fast_paths.heads_in_turns", ATTENTION, _grouped,
           [width for width in WIDTHS if width != "width 192"]),
    _fault("blocks-not-rescaled", "fast_paths.blocks_not_rescaled", ATTENTION, _kind_of_attention,
           ("causal", "masked", "unmasked", "multi query")),
    _fault("one-cached-key-unread", "fast_paths.cached_key_unread", ATTENTION, _decoding,
           ("width 64", "width 128", "width 256")),
    _fault("product-drops-a-term", "fast_paths.middle_term_dropped", PRODUCTS, _kind_of_product, _KINDS_OF_PRODUCT),
    _fault("split-sums-in-16-bits", "fast_paths.split_through_16_bits", PRODUCTS, _split_sum, ["a split sum"]),
    _fault("batch-past-the-grid", "fast_paths.batch_past_the_grid", ("matmul", "einsum"), _long_batch,
           ["a long batch"]),
    _fault("convolution-drops-a-tap", "fast_paths.middle_term_dropped", ("conv2d",), _kind_of_convolution,
           _CONVOLUTIONS),
    _fault("channels-last-drops-a-tap", "fast_paths.channels_last_drops_a_tap", ("conv2d",), _kind_of_convolution,
           _CONVOLUTIONS, "layouts"),
    _fault("vocabulary-in-17-bits", "fast_paths.wraps_at_17_bits", OF_VOCABULARIES, _vocabulary, ["a vocabulary"]),
    _backward("gradient-when-aligned", "backward.spoilt", (*ATTENTION, *PRODUCTS, *NORMS, *SOFTMAXES), _any_aligned,
              ["aligned"]),
    _backward("gradient-causal-off-by-one", "fast_paths.causal_off_by_one", ATTENTION, _long_and_causal,
              ("width 64", "width 128")),
    _backward("gradient-of-a-convolution", "backward.spoilt", ("conv2d",), _kind_of_convolution, _CONVOLUTIONS),
]
# fmt: on
