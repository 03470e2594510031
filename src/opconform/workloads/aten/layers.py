"""Products, convolutions, pooling, norms, attention and losses."""

from dataclasses import replace
from typing import Any

from opconform.dtypes import Shape
from opconform.workloads.operands import Operand, Rule, SpecCall, needs, spec

_REDUCTIONS = ("none", "mean", "sum")


def _each(sizes: Shape | int, rank: int) -> Shape:
    """One number stands for every axis."""
    sizes = (sizes,) if isinstance(sizes, int) else sizes
    return sizes * rank if len(sizes) == 1 else sizes


def _convolution(
    input: Operand,
    weight: Operand,
    bias: Operand | None,
    stride: Shape,
    padding: Shape,
    dilation: Shape,
    transposed: bool,
    output_padding: Shape,
    groups: int,
) -> SpecCall:
    rank = input.rank - 2
    lists = {"stride": stride, "padding": padding, "dilation": dilation}
    lists |= {"output_padding": output_padding} if transposed else {}
    op = f"conv{'_transpose' * transposed}{rank}d"
    return spec(op, x=input, weight=weight, bias=bias, groups=groups, **{k: _each(v, rank) for k, v in lists.items()})


def _window(rank: int, kernel: Shape, stride: Shape, padding: Shape) -> dict[str, Shape]:
    return {"kernel": _each(kernel, rank), "stride": _each(stride or kernel, rank), "padding": _each(padding, rank)}


def _max_pool(rank: int) -> Rule:
    return lambda self, kernel_size, stride, padding, dilation, ceil_mode: spec(
        f"max_pool{rank}d",
        x=self,
        dilation=_each(dilation, rank),
        ceil_mode=ceil_mode,
        **_window(rank, kernel_size, stride, padding),
    )


def _avg_pool(rank: int) -> Rule:
    return lambda self, kernel_size, stride, padding, ceil_mode, count_include_pad, divisor_override: spec(
        f"avg_pool{rank}d",
        x=self,
        ceil_mode=ceil_mode,
        count_include_pad=count_include_pad,
        divisor=divisor_override,
        **_window(rank, kernel_size, stride, padding),
    )


def _adaptive(op: str) -> Rule:
    return lambda self, output_size: spec(op, x=self, size=output_size)


def _resized(op: str, x: Operand, size: Shape, scales: tuple[float | None, ...], **more: bool) -> SpecCall:
    pairs = zip(scales, x.shape[2:], size, strict=True)
    needs(
        all(scale is None or scale * old == new for scale, old, new in pairs), "a scale that is not that of the sizes"
    )
    return spec(op, x=x, size=size, **more)


def _batch_norm(
    input: Operand,
    weight: Operand | None,
    bias: Operand | None,
    running_mean: Operand | None,
    running_var: Operand | None,
    eps: float,
    training: bool = False,
    momentum: float | None = None,
    exponential_average_factor: float | None = None,
) -> SpecCall:
    momentum = (exponential_average_factor if momentum is None else momentum) if training and running_mean else None
    statistics = {"mean": running_mean, "variance": running_var}
    return spec("batch_norm", x=input, weight=weight, bias=bias, momentum=momentum, eps=eps, **statistics)


def _attention(
    query: Operand,
    key: Operand,
    value: Operand,
    dropout_p: float,
    is_causal: bool,
    scale: float | None,
    attn_mask: Operand | None = None,
    attn_bias: Operand | None = None,
) -> SpecCall:
    needs(not dropout_p, "dropout")
    mask = attn_mask or attn_bias
    mask = mask and replace(mask, is_apart=mask.dtype == "bool")
    tensors = {"query": query, "key": key, "value": value, "mask": mask}
    return spec("scaled_dot_product_attention", is_causal=is_causal, scale=scale, **tensors)


def _nll_loss(self: Operand, target: Operand, weight: Any, reduction: int, ignore_index: int) -> SpecCall:
    needs(self.rank > 1, "no batch")
    others = {"weight": weight, "ignore_index": ignore_index, "reduction": _REDUCTIONS[reduction]}
    return spec("nll_loss", log_probs=self, target=target.into(self.shape[1]), **others)


def _prelu(self: Operand, weight: Operand) -> SpecCall:
    """ATen has given the weight the rank of x."""
    return spec("prelu", x=self, weight=replace(weight, shape=(weight.size,), strides=None))


_ATTENTIONS = ("flash_attention_for_cpu", "flash_attention", "efficient_attention", "cudnn_attention")
_BATCH_NORMS = ("native_batch_norm", "_native_batch_norm_legit", "_native_batch_norm_legit_no_training")

RULES: dict[str, Rule] = {
    **dict.fromkeys(("mm.default", "bmm.default"), lambda self, mat2: spec("matmul", a=self, b=mat2)),
    "_int_mm": lambda self, mat2: spec("int8_matmul", a=self, b=mat2),
    "mv": lambda self, vec: spec("matmul", a=self, b=vec),
    "dot": lambda self, tensor: spec("matmul", a=self, b=tensor),
    "linalg_cross": lambda self, other, dim: spec("cross", a=self, b=other, axis=dim % self.rank - self.rank),
    "linalg_matrix_exp": lambda self: spec("matrix_exp", a=self),
    "_pdist_forward": lambda self, p: spec("pdist", x=self, p=p),
    "addmm": lambda self, mat1, mat2, beta, alpha: spec("addmm", c=self, a=mat1, b=mat2, beta=beta, alpha=alpha),
    **dict.fromkeys(("convolution", "_convolution", "convolution_overrideable"), _convolution),
    **{f"max_pool{rank}d_with_indices": _max_pool(rank) for rank in (2, 3)},
    **{f"avg_pool{rank}d": _avg_pool(rank) for rank in (2, 3)},
    **{f"_adaptive_avg_pool{rank}d": _adaptive(f"adaptive_avg_pool{rank}d") for rank in (2, 3)},
    "adaptive_max_pool2d": _adaptive("adaptive_max_pool2d"),
    "upsample_nearest2d": lambda self, output_size, scales_h, scales_w: _resized(
        "resize_nearest", self, output_size, (scales_h, scales_w)
    ),
    "upsample_bilinear2d": lambda self, output_size, align_corners, scales_h, scales_w: _resized(
        "resize_bilinear", self, output_size, (scales_h, scales_w), align_corners=align_corners
    ),
    "upsample_bicubic2d": lambda self, output_size, align_corners, scales_h, scales_w: _resized(
        "resize_bicubic", self, output_size, (scales_h, scales_w), align_corners=align_corners
    ),
    "upsample_trilinear3d": lambda self, output_size, align_corners, scales_d, scales_h, scales_w: _resized(
        "resize_trilinear", self, output_size, (scales_d, scales_h, scales_w), align_corners=align_corners
    ),
    "affine_grid_generator": lambda theta, size, align_corners: spec(
        "affine_grid", theta=theta, size=size, align_corners=align_corners
    ),
    "_prelu_kernel": _prelu,
    "grid_sampler_2d": lambda input, grid, interpolation_mode, padding_mode, align_corners: spec(
        "grid_sample",
        x=input,
        grid=grid,
        mode=("bilinear", "nearest", "bicubic")[interpolation_mode],
        padding_mode=("zeros", "border", "reflection")[padding_mode],
        align_corners=align_corners,
    ),
    **dict.fromkeys((*_BATCH_NORMS, "cudnn_batch_norm", "miopen_batch_norm"), _batch_norm),
    "native_layer_norm": lambda input, normalized_shape, weight, bias, eps: spec(
        "layer_norm", x=input, normalized_shape=normalized_shape, weight=weight, bias=bias, eps=eps
    ),
    "_fused_rms_norm": lambda input, normalized_shape, weight, eps: spec(
        "rms_norm", x=input, normalized_shape=normalized_shape, weight=weight, eps=eps or 2.0**-23
    ),
    "native_group_norm": lambda input, weight, bias, group, eps: spec(
        "group_norm", x=input, groups=group, weight=weight, bias=bias, eps=eps
    ),
    **{f"_scaled_dot_product_{kernel}": _attention for kernel in (*_ATTENTIONS, "fused_attention_overrideable")},
    **dict.fromkeys(("nll_loss_forward", "nll_loss2d_forward"), _nll_loss),
    "mse_loss": lambda self, target, reduction: spec(
        "mse_loss", x=self, target=target, reduction=_REDUCTIONS[reduction]
    ),
    "smooth_l1_loss": lambda self, target, reduction, beta: spec(
        "smooth_l1_loss", x=self, target=target, reduction=_REDUCTIONS[reduction], beta=beta
    ),
    "huber_loss": lambda self, target, reduction, delta: spec(
        "huber_loss", x=self, target=target, reduction=_REDUCTIONS[reduction], delta=delta
    ),
    "binary_cross_entropy": lambda self, target, weight, reduction: spec(
        "binary_cross_entropy", x=self, target=target, weight=weight, reduction=_REDUCTIONS[reduction]
    ),
    "binary_cross_entropy_with_logits": lambda self, target, weight, pos_weight, reduction: spec(
        "binary_cross_entropy_with_logits",
        logits=self,
        target=target,
        weight=weight,
        pos_weight=pos_weight,
        reduction=_REDUCTIONS[reduction],
    ),
}
