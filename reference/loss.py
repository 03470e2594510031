"""Losses. Each works out a loss for every sample, with the size of its terms, and `reduce` does the rest."""

import numpy as np

from opconform import Array, Expected, Unspecified, dtypes, require

from .checks import broadcast, open_if, require_fit, require_shape

LOWEST_LOG = -100  # in binary_cross_entropy


def cross_entropy(
    logits: Array,
    target: Array,
    weight: Array | None,
    ignore_index: int,
    reduction: str,
    label_smoothing: float,
    input_dtype: str,
) -> Expected:
    kept, labels, by_class = _labels(logits, target, weight, ignore_index)
    check_smoothing(label_smoothing)
    logits = np.moveaxis(logits, 1, -1)
    shifted = logits - logits.max(-1, keepdims=True)
    surprise = np.log(np.exp(shifted).sum(-1, keepdims=True)) - shifted
    classes = len(by_class)

    def smoothed(of_class: Array) -> Array:
        weighted = of_class * by_class
        loss = (1 - label_smoothing) * _at(weighted, labels)
        return np.where(kept, loss + label_smoothing / classes * weighted.sum(-1) if label_smoothing else loss, 0)

    # The sum under the logarithm is at least 1, so its rounding is an absolute error.
    size, sample_weights = smoothed(surprise + 1), by_class[labels] * kept
    roundings = (classes / 2 + 8) * smoothed(np.ones(logits.shape)) + (4 + bool(label_smoothing) * classes / 2) * size
    overflows = np.isfinite(logits) & (np.abs(shifted) > dtypes.finfo(input_dtype).max / classes / 4)
    unknown = (overflows | (logits == np.inf)).any(-1) | (~kept & np.isnan(surprise).any(-1))
    return reduce(smoothed(surprise), size, roundings, reduction, input_dtype, sample_weights, unknown)


def check_smoothing(label_smoothing: float) -> None:
    open_if(not 0 <= label_smoothing <= 1, "some frameworks take any number for the smoothing")


def nll_loss(
    log_probs: Array, target: Array, weight: Array | None, ignore_index: int, reduction: str, input_dtype: str
) -> Expected:
    kept, labels, by_class = _labels(log_probs, target, weight, ignore_index)
    losses = np.where(kept, -_at(np.moveaxis(log_probs, 1, -1), labels) * by_class[labels], 0)
    return reduce(losses, np.abs(losses), 0.0, reduction, input_dtype, by_class[labels] * kept)


def mse_loss(x: Array, target: Array, reduction: str, input_dtype: str) -> Expected:
    _check_target(x, target)
    losses = (x - target) ** 2
    return reduce(losses, losses, 0.0, reduction, input_dtype)


def l1_loss(x: Array, target: Array, reduction: str, input_dtype: str) -> Expected:
    _check_target(x, target)
    losses = np.abs(x - target)
    return reduce(losses, losses, 0.0, reduction, input_dtype)


def smooth_l1_loss(x: Array, target: Array, reduction: str, beta: float, input_dtype: str) -> Expected:
    require(beta >= 0, "beta may not be negative")
    if not beta:
        return l1_loss(x, target, reduction, input_dtype)
    losses, size = _huber(x, target, beta, input_dtype)
    return reduce(losses / beta, size / beta, size / beta, reduction, input_dtype)


def huber_loss(x: Array, target: Array, reduction: str, delta: float, input_dtype: str) -> Expected:
    require(delta > 0, "delta must be positive")
    losses, size = _huber(x, target, delta, input_dtype)
    overflows = np.isfinite(losses) & (np.abs(x - target) > dtypes.finfo(input_dtype).max)
    return reduce(losses, size, size, reduction, input_dtype, unknown=overflows)


def _huber(x: Array, target: Array, bend: float, dtype: str) -> tuple[Array, Array]:
    """The losses, and the sizes of their terms. A square may be rounded to a subnormal number."""
    _check_target(x, target)
    distance = np.abs(x - target)
    losses = np.where(distance < bend, distance**2 / 2, bend * (distance - bend / 2))
    return losses, losses + (distance >= bend) * bend**2 + (distance > 0) * dtypes.finfo(dtype).smallest_normal


def kl_div(log_probs: Array, target: Array, reduction: str, log_target: bool, input_dtype: str) -> Expected:
    _check_target(log_probs, target)
    open_if(not log_target and np.any(target < 0), "a negative target costs NaN in some frameworks, and 0 in others")
    chance, logs = (np.exp(target), target) if log_target else (target, np.log(np.where(target == 0, 1, target)))
    losses = chance * (logs - log_probs)
    # An exponential may be rounded to a subnormal number.
    size = (chance + log_target * dtypes.finfo(input_dtype).smallest_normal) * (np.abs(logs) + np.abs(log_probs))
    unknown = (chance < dtypes.finfo(input_dtype).smallest_normal) & ~np.isfinite(logs - log_probs)
    if reduction == "batchmean":
        open_if(not log_probs.ndim or not len(log_probs), "there is no batch to divide by")
        losses, size, reduction = losses / len(losses), size / len(losses), "sum"
    return reduce(losses, size, 8 * size, reduction, input_dtype, unknown=unknown)


def binary_cross_entropy(x: Array, target: Array, weight: Array | None, reduction: str, input_dtype: str) -> Expected:
    _check_target(x, target)
    require_fit(weight, x.shape, "weight")
    are_chances = np.all((x >= 0) & (x <= 1) & (target >= 0) & (target <= 1))
    open_if(not are_chances, "some frameworks refuse what is no probability, and others give NaN")
    scale = 1.0 if weight is None else weight
    yes, no = np.maximum(np.log(x), LOWEST_LOG), np.maximum(np.log1p(-x), LOWEST_LOG)
    losses = -scale * (target * yes + (1 - target) * no)
    size = np.abs(losses) + np.abs(scale) * (1 - target) / 4  # 1 - x may be rounded
    return reduce(losses, size, 8 * size, reduction, input_dtype)


def binary_cross_entropy_with_logits(
    logits: Array, target: Array, weight: Array | None, pos_weight: Array | None, reduction: str, input_dtype: str
) -> Expected:
    _check_target(logits, target)
    require_fit(weight, logits.shape, "weight")
    require_fit(pos_weight, logits.shape, "pos_weight")
    scale, positive = (1.0 if each is None else np.broadcast_to(each, logits.shape) for each in (weight, pos_weight))
    losses = scale * (positive * target * np.logaddexp(0, -logits) + (1 - target) * np.logaddexp(0, logits))
    terms = (1 + positive * target) * (np.abs(logits) + 1)  # which may overflow before a small weight scales them
    size = scale * terms
    return reduce(losses, size, 2 * size, reduction, input_dtype, unknown=terms > dtypes.finfo(input_dtype).max)


def _check_target(x: Array, target: Array) -> None:
    broadcast(x.shape, target.shape)
    open_if(x.shape != target.shape, "some frameworks broadcast the target, and some refuse")


def _labels(scores: Array, target: Array, weight: Array | None, ignore_index: int) -> tuple[Array, Array, Array]:
    """Which samples count, a valid class for each, and the weight of each class."""
    open_if(scores.ndim == 1 and target.size == 1, "some frameworks take one sample with no batch axis")
    require(scores.ndim >= 2, "the scores need samples and classes")
    open_if(target.shape == scores.shape, "some frameworks take a probability for each class")
    require_shape(target, scores.shape[:1] + scores.shape[2:], "one target for each sample")
    require(target.dtype.kind in "iu", "targets must be integers")
    classes, kept = scores.shape[1], target != ignore_index
    require_shape(weight, (classes,), "one weight for each class")
    open_if(not classes and not kept.any(), "there are no classes")
    require(np.all(~kept | ((target >= 0) & (target < classes))), "a target is no class")
    return kept, np.where(kept, target, 0), np.ones(classes) if weight is None else weight


def _at(of_class: Array, labels: Array) -> Array:
    return np.take_along_axis(of_class, labels[..., None], -1)[..., 0]


def reduce(
    losses: Array,
    size: Array,
    error: Array | float,
    reduction: str,
    dtype: str,
    weights: Array | None = None,
    unknown: Array | bool = False,
) -> Expected:
    """`error` is each loss's own, in eps of the accumulator, besides two roundings in the input's type."""
    require(reduction in ("none", "sum", "mean"), f"there is no reduction called {reduction}")
    unknown = unknown | (np.isfinite(losses) & (size > dtypes.finfo(dtype).max))
    if reduction != "none":
        divisor = 1 if reduction == "sum" else losses.size if weights is None else weights.sum()
        if not divisor:
            raise Unspecified("the mean of no samples is NaN in some frameworks, and 0 in others")
        overflows = np.sum(size, where=np.isfinite(size)) > dtypes.accumulator(dtype).max
        unknown = bool(np.any(unknown) or overflows)
        sums = 1 + (reduction == "mean" and weights is not None)
        error = np.sum(error + sums * (losses.size + 2) / 2 * size) / divisor
        losses, size = losses.sum() / divisor, size.sum() / divisor
    return Expected(losses, size, np.nan_to_num(error / size) + 1, formula_error=2 * size, open=unknown)
