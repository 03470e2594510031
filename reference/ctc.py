"""Connectionist temporal classification. A path runs through states: the labels, with a blank around each."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np
from scipy import special

from opconform import Array, Expected, require
from opconform.dtypes import accumulator, finfo

from .checks import open_if
from .loss import reduce


@dataclass(frozen=True)
class Sample:
    frames: Array  # the log-probabilities of those that count, normalised again
    drift: Array  # by how much that changed each frame
    states: Array  # the class of each

    @property
    def forward(self) -> Array:
        """For each frame and state, the log-probability of the paths that reach it."""
        return _reached(self.frames[:, self.states], self.states)

    @property
    def backward(self) -> Array:
        """Likewise of the paths that lead from it to the end."""
        return _reached(self.frames[::-1, self.states[::-1]], self.states[::-1])[::-1, ::-1]

    @property
    def is_too_short(self) -> bool:
        """Each label takes a frame, and so does the blank between two equal ones."""
        labels = self.states[1::2]
        return bool(len(self.frames) < len(labels) + np.count_nonzero(labels[1:] == labels[:-1]))

    def raised_to(self, least: float) -> "Sample":
        return replace(self, frames=np.maximum(self.frames, least))

    def roundings(self, loss: float) -> float:
        """A state that bears on the loss has a logarithm of about its size. The softmax of a frame is a sum."""
        count, classes = self.frames.shape
        return float(count * (loss + np.log(len(self.states)) + classes / 2 + 8))


def ctc_loss(
    log_probs: Array,
    targets: Array,
    input_lengths: Array,
    target_lengths: Array,
    blank: int,
    reduction: str,
    zero_infinity: bool,
    input_dtype: str,
) -> Expected:
    _check(log_probs, targets, input_lengths, target_lengths, blank)
    batch, wide = list(samples(log_probs, targets, input_lengths, target_lengths, blank)), accumulator(input_dtype)
    losses = np.array([loss_of(each.forward) for each in batch])
    pairs = zip(batch, losses, strict=True)
    error = np.array([each.roundings(loss) + np.abs(each.drift).sum() / wide.eps for each, loss in pairs])
    # A kernel need read only the classes of the target, and none if the frames are too few to spell it.
    is_nan = np.isnan(log_probs) & (np.arange(len(log_probs))[:, None] < input_lengths)[..., None]
    unknown = is_nan.any((0, 2)) & (~is_nan.all(2).any(0) | np.array([each.is_too_short for each in batch]))
    if zero_infinity:
        unknown |= np.isfinite(losses) & (losses > finfo(input_dtype).max)
        losses, error = (np.where(losses == np.inf, 0, each) for each in (losses, error))
    divisor = np.maximum(target_lengths, 1) if reduction == "mean" else 1
    size = np.maximum(np.abs(losses), np.sign(error)) / divisor
    return reduce(losses / divisor, size, error / divisor, reduction, input_dtype, unknown=unknown)


def samples(
    log_probs: Array, targets: Array, input_lengths: Array, target_lengths: Array, blank: int
) -> Iterator[Sample]:
    for at, (frames, labels) in enumerate(zip(input_lengths.tolist(), target_lengths.tolist(), strict=True)):
        states = np.full(2 * labels + 1, blank)
        states[1::2] = targets[at, :labels]
        drift = special.logsumexp(log_probs[:frames, at], -1, keepdims=True)
        yield Sample(log_probs[:frames, at] - drift, drift, states)


def loss_of(forward: Array) -> float:
    """A path ends in the last label, or in the blank after it."""
    return float(-np.logaddexp.reduce(forward[-1, -2:]))


def _reached(scores: Array, states: Array) -> Array:
    """A path stays, moves to the next state, or skips the blank between two labels that differ."""
    skips = np.where(states != np.append(states[:1].repeat(2), states)[:-2], 0, -np.inf)
    reached = np.full((len(scores) + 1, len(states) + 2), -np.inf)
    reached[0, 2] = 0
    for last, now, score in zip(reached, reached[1:], scores, strict=False):
        now[2:] = np.logaddexp(np.logaddexp(last[2:], last[1:-1]), last[:-2] + skips) + score
    return reached[1:, 2:]


def _check(log_probs: Array, targets: Array, input_lengths: Array, target_lengths: Array, blank: int) -> None:
    open_if(log_probs.ndim == 2, "some frameworks take one sample with no batch axis")
    require(log_probs.ndim == 3, "log_probs needs frames, samples and classes")
    frames, batch, classes = log_probs.shape
    open_if(not log_probs.size, "some frameworks refuse empty log_probs")
    open_if(targets.ndim == 1, "some frameworks take the targets of all samples in one vector")
    require(targets.ndim == 2 and len(targets) == batch, "targets needs a row for each sample")
    for lengths in (input_lengths, target_lengths):
        require(lengths.size == batch, "there must be one length for each sample")
        open_if(lengths.ndim != 1, "some frameworks flatten the lengths")
    open_if(
        any(each.dtype.kind not in "iu" for each in (targets, input_lengths, target_lengths)), "some are no integers"
    )
    open_if(-classes <= blank < 0, "some frameworks count a negative blank from the end")
    require(0 <= blank < classes, "the blank is no class")
    require(np.all((input_lengths >= 0) & (input_lengths <= frames)), "a sample has no such number of frames")
    require(np.all((target_lengths >= 0) & (target_lengths <= targets.shape[1])), "a target has no such length")
    labels = targets[np.arange(targets.shape[1]) < target_lengths[:, None]]
    require(np.all((labels >= 0) & (labels < classes)), "a label is no class")
    open_if(np.any(labels == blank), "a path cannot spell a blank")
    open_if(np.any(input_lengths == 0), "some frameworks refuse a sample of no frames")
