"""Kernels of random ops: wrong ones, and right ones that draw in other ways."""

from collections.abc import Callable
from typing import Any

import numpy as np
import torch

from opconform import Array, Continuous, Unsupported, dtypes

from .call import Call, Change, Outputs, changed, on_floats, to_numpy

_state: dict[str, Any] = {}


# The distribution


def scaled(call: Call) -> Outputs:
    """About the middle of its range, so that no element leaves it."""
    law = _law(call)
    middle = law.location + law.scale * law.quantile(np.array(0.5 * (call.spec.op != "exponential")))
    return call.writing(on_floats(lambda x, _: middle + (x - middle) * float(call.detail)))


def shifted(call: Call) -> Outputs:
    return call.writing(on_floats(lambda x, _: x + 0.03 * call.args["std"]))


def tail_cut(call: Call) -> Outputs:
    """A ten-thousandth at each end."""
    law = _law(call)
    low, high = law.location + law.scale * law.quantile(np.array([1e-4, 1 - 1e-4]))
    return call.writing(on_floats(lambda x, _: np.clip(x, low, high)))


def clamped(call: Call) -> Outputs:
    return [x.clamp(call.args["low"], call.args["high"]) for x in call.run({"low": -99.0, "high": 99.0})]


def rounded_from_float32(call: Call) -> Outputs:
    return [x.to(call.args["dtype"]) for x in call.run({"dtype": torch.float32})]


def end_moved(call: Call) -> Outputs:
    name, step = call.detail[:-2], int(call.detail[-2:])
    return call.run({name: call.args[name] + step} if 2 < call.args["high"] - call.args["low"] < 2000 else {})


def remainder(call: Call) -> Outputs:
    low, high = call.args["low"], call.args["high"]
    return [x % (high - low) + low for x in call.run({"low": 0, "high": 4096})]


def integers_from_floats(call: Call) -> Outputs:
    low, high = call.args["low"], call.args["high"]
    return _like(call, low + np.floor(_stream(call).random(call.args["shape"], np.float32) * np.float64(high - low)))


def few_bits(call: Call) -> Outputs:
    """By inversion, from uniform numbers of so many bits."""
    steps, x = 2 ** int(call.detail), call.args.get("x")
    uniform = _stream(call).integers(0, steps, call.args["shape"] if x is None else x.shape) / steps
    if x is not None:
        return _masked(call, np.asarray(uniform))
    law = _law(call)
    return _like(call, np.clip(law.location + law.scale * law.quantile(uniform + 0.5 / steps), law.low, law.high))


def probability_off(call: Call) -> Outputs:
    if "weights" in call.args:
        return call.run({"weights": call.args["weights"] ** 0.9})
    return _masked(call, np.asarray(_stream(call).random(call.args["x"].shape) * 1.03 % 1))


def last_place_lost(call: Call) -> Outputs:
    weights = call.args["weights"].clone()
    weights[..., -1] *= 1e-6
    return call.run({"weights": weights})


def always_replaced(call: Call) -> Outputs:
    return call.run({"replacement": True})


def biased_shuffle(call: Call) -> Outputs:
    """Each element swapped with any other, or only with a later one; or a stable sort by keys that often tie."""
    n, stream = call.args["n"], _stream(call)
    if call.detail == "few-bits":
        return _like(call, np.argsort(stream.integers(0, 4096, n), kind="stable"))
    order = list(range(n))
    others = stream.integers(0, n, n) if call.detail == "any-swap" else stream.integers(np.arange(1, n), n)
    for at, other in enumerate(np.ravel(others).tolist()):
        order[at], order[other] = order[other], order[at]
    return _like(call, np.array(order))


def dropout_scale(call: Call) -> Outputs:
    return [x * (1 - call.args["p"] if call.detail == "missing" else 1.02) for x in call.run()]


# Independence


def periodic(call: Call) -> Outputs:
    return _rearranged(call, lambda x: np.resize(x.ravel()[: int(call.detail)], x.shape))


def threads_alike(call: Call) -> Outputs:
    return _rearranged(call, lambda x: np.resize(x.ravel()[: -(-x.size // 3)], x.shape))


def rows_alike(call: Call) -> Outputs:
    return _rearranged(call, lambda x: np.resize(x[0], x.shape))


def one_block_repeated(call: Call) -> Outputs:
    def repeat(x: Array) -> Array:
        x.reshape(-1)[50_000:52_048] = x.ravel()[1000:3048]
        return x

    return _rearranged(call, repeat)


def neighbours_correlated(call: Call) -> Outputs:
    """One element in twenty is a copy of the one before it."""
    stream = _stream(call)
    return _rearranged(call, lambda x: np.where(stream.random(x.shape) < 0.05, np.roll(x, 1), x))


def calls_overlap(call: Call) -> Outputs:
    """The state moves on by less than a call has used."""

    def overlap(x: Array) -> Array:
        if call.args["seed"] is None:
            x.reshape(-1)[:2048] = _state["last"].ravel()[-2048:]
        _state["last"] = x
        return x

    return _rearranged(call, overlap)


# Seeds and state


def seed_cut(call: Call) -> Outputs:
    seed = call.args["seed"]
    return call.run({"seed": seed and seed % 2 ** int(call.detail)})


def never_seeded(call: Call) -> Outputs:
    return call.run({"seed": None})


def state_stuck(call: Call) -> Outputs:
    if call.args["seed"] is not None:
        _state["seed"] = call.args["seed"]
    return call.run({"seed": _state["seed"]})


def mask_redrawn(call: Call) -> Outputs:
    (kept,), (other,) = call.run(), call.run({"seed": None})
    return [kept.detach() + (other - other.detach())]


def backward_unscaled(call: Call) -> Outputs:
    (kept,) = call.run()
    return [kept.detach() + (kept - kept.detach()) * (1 - call.args["p"])]


# Right kernels


def stateless(call: Call) -> Outputs:
    if call.args["seed"] is None:
        raise Unsupported("it has no state")
    return call.run()


def by_numpy(call: Call) -> Outputs:
    """Philox, with NumPy's own algorithms where it has them, such as the ziggurat. Each result is rounded once."""
    args, stream = call.args, _stream(call)
    if "x" in args:
        return _masked(call, np.asarray(stream.random(args["x"].shape)))
    shape = args.get("shape")
    draws: dict[str, Callable[[], Any]] = {
        "uniform": lambda: np.minimum(stream.uniform(args["low"], args["high"], shape), _law(call).high),
        "normal": lambda: stream.normal(args["mean"], args["std"], shape),
        "truncated_normal": lambda: _rejecting(stream, args["mean"], args["std"], args["low"], args["high"], shape),
        "exponential": lambda: stream.exponential(1 / args["rate"], shape),
        "randint": lambda: stream.integers(args["low"], args["high"], shape, np.dtype(call.dtype)),
        "randperm": lambda: np.argsort(stream.random(args["n"])),
        "multinomial": lambda: _places(stream, _wide(args["weights"]), args["num_samples"], args["replacement"]),
    }
    drawn = np.asarray(draws[call.spec.op]())
    return [torch.from_numpy(drawn)] if "weights" in args else _like(call, drawn)


def _rejecting(stream: np.random.Generator, mean: float, std: float, low: float, high: float, shape: Any) -> Array:
    values = np.full(shape, np.inf)
    while (outside := (values < low) | (values > high)).any():
        values[outside] = stream.normal(mean, std, outside.sum())
    return values


def _places(stream: np.random.Generator, weights: Array, count: int, replacement: bool) -> Array:
    if replacement:
        return np.apply_along_axis(lambda row: stream.choice(row.size, count, p=row / row.sum()), -1, weights)
    with np.errstate(divide="ignore"):
        return np.argsort(-np.log(weights) - stream.gumbel(size=weights.shape), -1)[..., :count].copy()


def _stream(call: Call) -> np.random.Generator:
    if call.args["seed"] is not None:
        _state["stream"] = np.random.Generator(np.random.Philox(call.args["seed"]))
    stream: np.random.Generator = _state["stream"]
    return stream


def _law(call: Call) -> Continuous:
    args = {name: value for name, value in call.args.items() if name != "seed"}
    law: Continuous = call.spec.reference(**args | {"dtype": call.dtype})
    return law


def _wide(tensor: Any) -> Array:
    return dtypes.widen(to_numpy(tensor))


def _like(call: Call, values: Array) -> Outputs:
    """In the case's dtype."""
    rounded = dtypes.round_to(np.asarray(values), call.dtype)
    return [changed(torch.empty(rounded.shape, dtype=getattr(torch, call.dtype)), lambda _: rounded)]


def _masked(call: Call, uniform: Array) -> Outputs:
    """`bernoulli` or `dropout`, from these uniform numbers."""
    x, p = _wide(call.args["x"]), call.args["p"]
    if call.spec.op == "bernoulli":
        return _like(call, 1.0 * (uniform < (x if p is None else p)))
    return _like(call, np.where(uniform < p, 0, x / (1 - p)))


def _rearranged(call: Call, change: Change) -> Outputs:
    """The draws are moved. Those of `dropout` are its mask."""
    if call.spec.op != "dropout":
        return call.writing(change)
    x = call.args["x"]
    return [x * changed(mask, change) for mask in call.run({"x": torch.ones_like(x)})]
