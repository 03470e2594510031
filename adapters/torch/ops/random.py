from typing import Any

import torch
import torch.nn.functional as F

from opconform import Unsupported, native


def _seed(seed: int | None) -> None:
    if seed is not None:
        torch.manual_seed(seed)


def _generator(seed: int | None) -> Any:
    """One that is the call's own, and so has no earlier state."""
    if seed is None:
        raise Unsupported("a new generator has no state to go on from")
    return torch.Generator(torch.get_default_device()).manual_seed(seed)


def uniform(shape: Any, low: float, high: float, dtype: Any, seed: int | None) -> Any:
    _seed(seed)
    return (
        torch.rand(shape, dtype=dtype) if (low, high) == (0, 1) else torch.empty(shape, dtype=dtype).uniform_(low, high)
    )


def normal(shape: Any, mean: float, std: float, dtype: Any, seed: int | None) -> Any:
    _seed(seed)
    return torch.randn(shape, dtype=dtype) if (mean, std) == (0, 1) else torch.normal(mean, std, shape, dtype=dtype)


def truncated_normal(shape: Any, mean: float, std: float, low: float, high: float, dtype: Any, seed: int | None) -> Any:
    if torch.compiler.is_compiling():
        raise Unsupported("it draws again for as long as an element is out of range, which cannot be traced")
    _seed(seed)
    return torch.nn.init.trunc_normal_(torch.empty(shape, dtype=dtype), mean, std, low, high)


def exponential(shape: Any, rate: float, dtype: Any, seed: int | None) -> Any:
    _seed(seed)
    return torch.empty(shape, dtype=dtype).exponential_(rate)


def randint(shape: Any, low: int, high: int, dtype: Any, seed: int | None) -> Any:
    _seed(seed)
    return torch.randint(low, high, shape, dtype=dtype)


def randperm(n: int, dtype: Any, seed: int | None) -> Any:
    _seed(seed)
    return torch.randperm(n, dtype=dtype)


def bernoulli(x: Any, p: float | None, seed: int | None) -> Any:
    _seed(seed)
    return torch.bernoulli(x) if p is None else torch.bernoulli(x, p)


def bernoulli_(x: Any, p: float | None, seed: int | None) -> Any:
    _seed(seed)
    return x.bernoulli_(x.clone() if p is None else p)


def multinomial(weights: Any, num_samples: int, replacement: bool, seed: int | None) -> Any:
    _seed(seed)
    return torch.multinomial(weights, num_samples, replacement)


def dropout(x: Any, p: float, training: bool, seed: int | None, in_place: bool = False) -> Any:
    _seed(seed)
    return F.dropout(x, p, training, in_place)


def fused_dropout(x: Any, p: float, training: bool, seed: int | None) -> Any:
    """What `dropout` calls on an accelerator."""
    _seed(seed)
    return torch.native_dropout(x, p, training)[0]


OPS = {
    "uniform": native(
        uniform,
        generator=lambda shape, low, high, dtype, seed: torch.empty(shape, dtype=dtype).uniform_(
            low, high, generator=_generator(seed)
        ),
    ),
    "normal": native(
        normal,
        generator=lambda shape, mean, std, dtype, seed: torch.empty(shape, dtype=dtype).normal_(
            mean, std, generator=_generator(seed)
        ),
    ),
    "truncated_normal": native(truncated_normal),
    "exponential": native(exponential),
    "randint": native(randint),
    "randperm": native(randperm),
    "bernoulli": native(bernoulli, inplace=bernoulli_),
    "multinomial": native(multinomial),
    "dropout": native(
        dropout, inplace=lambda x, p, training, seed: dropout(x, p, training, seed, True), fused=fused_dropout
    ),
}
