"""Choosing among tokens and experts by their probabilities. Of those that tie, or nearly, a kernel may take any."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from opconform import AnyOf, Array, Expected, require
from opconform.dtypes import finfo
from opconform.expected import Claim

from .activation import UNDERFLOW, sigmoid, softmax
from .checks import open_if, require_shape

SINGLE = finfo("float32")
FAINTEST = 1e-12  # of the sums by which a kernel divides; some add 1e-20 to them


def top_p_filter(logits: Array, p: Array, input_dtype: str) -> AnyOf:
    _check_logits(logits)
    require_shape(p, logits.shape[:1], "each row needs a p")
    open_if(not np.all((p > 0) & (p <= 1)), "p is no share of the probability")
    p, chances = p[:, None], softmax(logits, -1).value
    is_open = np.asarray(np.isnan(chances).any(-1, keepdims=True))
    # Two sums of the whole row, and in 16 bits the rounding of each probability and of their running sum.
    slack = (logits.shape[1] + 16) * SINGLE.eps + finfo(input_dtype).eps

    order = np.argsort(-logits, -1, stable=True)
    places = np.argsort(order, -1)
    ranked, own = np.take_along_axis(logits, order, -1), np.take_along_axis(chances, order, -1)
    before = own.cumsum(-1) - own
    starts = np.diff(ranked, axis=-1, prepend=np.inf) != 0  # of a run of equal logits
    above = np.maximum.accumulate(np.where(starts, before, 0), -1)
    rivals = np.minimum.accumulate(np.where(np.roll(starts, -1, -1), before, np.inf)[:, ::-1], -1)[:, ::-1]

    def keeping(is_kept: Array) -> Array:
        return np.where(np.take_along_axis(is_kept, places, -1), logits, -np.inf)

    def claims(out: Array) -> Iterator[Claim]:
        most, fewest = keeping(above < p + slack), keeping(rivals < p - slack)
        yield "out", out, Expected(most, also=(fewest,), open=is_open)
        is_kept = out > -np.inf
        holds = Expected(np.ones_like(is_open), open=is_open)
        is_enough = (chances * is_kept).sum(-1, keepdims=True) >= np.maximum(p - slack, chances.max(-1, keepdims=True))
        yield "the tokens that are kept reach p", is_enough, holds
        best_dropped = np.where(is_kept, -np.inf, logits).max(-1, keepdims=True)
        rival = np.where(logits == best_dropped, chances, 0).max(-1, keepdims=True)
        tied = rival * (1 - 2 * finfo(input_dtype).eps - 32 * SINGLE.eps) - finfo(input_dtype).smallest_normal
        yield "no likelier token is dropped", np.all(~is_kept | (chances >= tied), -1, keepdims=True), holds

    return AnyOf((Expected(keeping(before < p), open=is_open),), claims)


def moe_routing(logits: Array, k: int, scoring: str, renormalize: bool, bias: Array | None, input_dtype: str) -> AnyOf:
    _check_logits(logits)
    require(0 <= k <= logits.shape[1], "k must lie between 1 and the number of experts")
    open_if(not k, "no expert is chosen")
    require(scoring in ("softmax", "sigmoid"), f"there is no scoring called {scoring}")
    require_shape(bias, logits.shape[1:], "each expert needs a bias")
    facts = finfo(input_dtype)
    if scoring == "softmax":
        shares = softmax(logits, -1)
        scores, roundings = shares.value, shares.roundings
    else:
        scores, roundings = sigmoid(logits), 8 + np.clip(-logits, 0, UNDERFLOW)
    error = scores * (roundings * SINGLE.eps + facts.is_low_precision * facts.eps / 2) + facts.smallest_normal
    merits = scores if bias is None else scores + bias
    doubt = error if bias is None else error + np.abs(merits) * facts.eps / 2
    order = np.argsort(-merits, -1, stable=True)
    is_open = np.asarray(~np.isfinite(merits).all(-1, keepdims=True))

    def at(indices: Array, x: Array) -> Array:
        return np.take_along_axis(x, indices, -1)

    def weights_of(indices: Array) -> Expected:
        chosen, slip, is_lost = at(indices, scores), at(indices, error), is_open
        if renormalize:
            total, of_total = chosen.sum(-1, keepdims=True), slip.sum(-1, keepdims=True)
            chosen, is_lost = chosen / total, is_open | (total < np.maximum(2 * of_total, FAINTEST))
            slip = (slip + chosen * of_total) / (total - of_total) + chosen * (k * SINGLE.eps + facts.eps)
        return Expected(chosen, formula_error=slip / facts.eps, open=is_lost)

    def claims(weights: Array, indices: Array) -> Iterator[Claim]:
        distinct = np.diff(np.sort(indices, -1), axis=-1, prepend=-1) > 0
        yield "the indices are distinct and not negative", distinct, Expected(np.ones_like(distinct), open=is_open)
        slip = (at(indices, doubt) + at(order[:, :k], doubt)) / facts.eps
        best = Expected(at(order[:, :k], merits), formula_error=slip, open=is_open)
        yield "the scores at the indices", at(indices, merits), best
        yield "the weights", weights, weights_of(indices)

    ranked, margin = at(order[:, : k + 1], merits), at(order[:, : k + 1], doubt)
    is_close = (ranked[:, :-1] - ranked[:, 1:] <= 2 * (margin[:, :-1] + margin[:, 1:])).any(-1, keepdims=True)
    indices = Expected(order[:, :k], open=is_open)
    return AnyOf((replace(weights_of(order[:, :k]), singular=is_close), indices), claims)


def _check_logits(logits: Array) -> None:
    require(logits.ndim, "the logits need an axis")
    open_if(logits.ndim != 2, "only some kernels take logits that are no matrix")
    open_if(not logits.shape[1], "there is nothing to choose from")
