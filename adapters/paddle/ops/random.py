from typing import Any

import paddle

from opconform import Unsupported, native


def _seed(seed: int | None) -> None:
    if seed is not None:
        paddle.seed(seed)


def uniform(shape: Any, low: float, high: float, dtype: Any, seed: int | None) -> Any:
    _seed(seed)
    return paddle.uniform(shape, dtype, low, high)


def normal(shape: Any, mean: float, std: float, dtype: Any, seed: int | None) -> Any:
    """`paddle.normal` calls it, and has no dtype."""
    _seed(seed)
    return paddle.tensor.random.gaussian(shape, mean, std, dtype=dtype)


def truncated_normal(shape: Any, mean: float, std: float, low: float, high: float, dtype: Any, seed: int | None) -> Any:
    if not paddle.in_dynamic_mode():
        raise Unsupported("an initializer fills a parameter, outside of any traced function")
    _seed(seed)
    paddle.nn.initializer.TruncatedNormal(mean, std, low, high)(result := paddle.empty(shape, dtype))
    return result


def exponential(shape: Any, rate: float, dtype: Any, seed: int | None) -> Any:
    _seed(seed)
    return paddle.empty(shape, dtype).exponential_(rate)


def randint(shape: Any, low: int, high: int, dtype: Any, seed: int | None) -> Any:
    _seed(seed)
    return paddle.randint(low, high, shape, dtype)


def randperm(n: int, dtype: Any, seed: int | None) -> Any:
    _seed(seed)
    return paddle.randperm(n, dtype)


def bernoulli(x: Any, p: float | None, seed: int | None) -> Any:
    _seed(seed)
    return paddle.bernoulli(x, p)


def multinomial(weights: Any, num_samples: int, replacement: bool, seed: int | None) -> Any:
    _seed(seed)
    return paddle.multinomial(weights, num_samples, replacement)


def dropout(x: Any, p: float, training: bool, seed: int | None) -> Any:
    _seed(seed)
    return paddle.nn.functional.dropout(x, p, training=training)


OPS = {
    "uniform": native(uniform),
    "normal": native(normal),
    "truncated_normal": native(truncated_normal),
    "exponential": native(exponential),
    "randint": native(randint),
    "randperm": native(randperm),
    "bernoulli": native(bernoulli),
    "multinomial": native(multinomial),
    "dropout": native(dropout),
}
