"""What tuned kernels get wrong. Most of it is small beside the error that a long sum in 16 bits is allowed."""

import numpy as np
import torch

from opconform import Array, dtypes

from .call import Call, Outputs, changed
from .sums import Pairwise

BLOCK = 128
GRID = 65_535


class _Short(Pairwise):
    def add_up(self, terms: Array) -> Array:
        self.reached = True
        return super().add_up(terms[..., :-1])


class _SplitThrough16Bits(Pairwise):
    def add_up(self, terms: Array) -> Array:
        self.reached = True
        parts = np.stack([part.sum(-1) for part in np.array_split(terms, 8, axis=-1)], axis=-1)
        return super().add_up(dtypes.round_to(parts, self.accumulator or "").astype(terms.dtype))


def last_term_unsummed(call: Call) -> Outputs:
    return _Short().around(call)


def split_through_16_bits(call: Call) -> Outputs:
    """The partial sums pass through a workspace of the input's dtype, or of float16."""
    return _SplitThrough16Bits("bfloat16" if call.dtype == "bfloat16" else "float16").around(call)


def middle_term_dropped(call: Call) -> Outputs:
    """One element of the right factor, or of the weight, is taken for zero."""

    def change(array: Array) -> Array:
        array[tuple(length // 2 for length in array.shape)] = 0
        return array

    return call.reading(change, ["b" if "b" in call.args else "weight"])


def channels_last_drops_a_tap(call: Call) -> Outputs:
    is_channels_last = call.args["x"].is_contiguous(memory_format=torch.channels_last)
    return middle_term_dropped(call) if is_channels_last else call.run()


def batch_past_the_grid(call: Call) -> Outputs:
    def unwritten(array: Array) -> Array:
        array.reshape(-1, *array.shape[-2:])[GRID:] = 0
        return array

    return call.writing(unwritten)


def wraps_at_17_bits(call: Call) -> Outputs:
    """Reads the longest axis of the first tensor at the low bits of each index."""
    name, x = next(iter(call.tensors.items()))
    axis = int(np.argmax(x.shape))
    return call.run({name: changed(x, lambda array: array.take(np.arange(array.shape[axis]) % 2**17, axis))})


# Attention


def causal_off_by_one(call: Call) -> Outputs:
    """From its second block on, a query sees the next key too."""
    query, key = (torch.arange(call.args[name].shape[2]) for name in ("query", "key"))
    return call.run({"is_causal": False, "mask": key <= (query + (query >= BLOCK))[:, None]})


def heads_in_turns(call: Call) -> Outputs:
    """The heads of the key serve the query's in turns, and not in runs."""
    sharing = call.args["query"].shape[1] // call.args["key"].shape[1]
    return call.run({name: call.args[name].repeat(1, sharing, 1, 1) for name in ("key", "value")})


def cached_key_unread(call: Call) -> Outputs:
    """Where a long cache is split in two, one key falls between the halves."""
    keys = call.args["key"].shape[2]
    return call.run({"mask": (torch.arange(keys) != keys // 2)[None]})


def blocks_not_rescaled(call: Call) -> Outputs:
    """An online softmax that keeps what it has summed as it is, when a later block brings a higher score."""
    query, key, value = (call.args[name].double() for name in ("query", "key", "value"))
    key, value = (x.repeat_interleave(query.shape[1] // x.shape[1], 1) for x in (key, value))
    scores = query @ key.mT * (call.args["scale"] or query.shape[-1] ** -0.5)
    mask = torch.ones(scores.shape[-2:], dtype=torch.bool).tril() if call.args["is_causal"] else call.args["mask"]
    if mask is not None:
        scores = scores.masked_fill(~mask, -torch.inf) if mask.dtype == torch.bool else scores + mask
    highest = torch.stack([block.amax(-1) for block in scores.split(BLOCK, -1)], -1).cummax(-1).values
    weights = (scores - highest.repeat_interleave(BLOCK, -1)[..., : scores.shape[-1]]).exp().nan_to_num(0)
    return [(weights @ value / weights.sum(-1, keepdim=True)).to(call.args["query"].dtype)]
