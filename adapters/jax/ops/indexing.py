from functools import partial
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np

from opconform import Unsupported, composed, native


@jax.jit(static_argnums=2)
def scale_sub_region(x: Any, indices: Any, value: float) -> Any:
    places = jnp.indices(x.shape[1:]) + 1
    box = indices.reshape(len(x), 3, 2, 1, 1, 1)
    inside = jnp.all((box[:, :, 0] <= places) & (places <= box[:, :, 1]), axis=1)
    return jnp.where(inside, x * value, x)


def coordinates(indices: Any, axis: int) -> tuple[Any, ...]:
    grid = list(np.indices(indices.shape, sparse=True))
    grid[axis] = indices
    return tuple(grid)


@jax.jit(static_argnums=(1, 4, 5))
def scatter_reduce(x: Any, axis: int, indices: Any, updates: Any, reduce: str, include_self: bool) -> Any:
    if reduce == "mean" or not include_self:
        raise Unsupported("JAX's indexed updates have no mean, and always include the old value")
    places = x.at[coordinates(indices, axis)]
    return {"sum": places.add, "prod": places.multiply, "amax": places.max, "amin": places.min}[reduce](updates)


@jax.jit
def gather_nd(x: Any, indices: Any) -> Any:
    return x[jnp.unstack(indices, axis=-1)]


@jax.jit
def embedding(weight: Any, indices: Any) -> Any:
    return weight[indices]


@jax.jit(static_argnums=3)
def index_put(x: Any, indices: Any, values: Any, accumulate: bool) -> Any:
    places = x.at[jnp.unstack(indices, axis=-1)]
    return places.add(values) if accumulate else places.set(values)


def masked_select(x: Any, mask: Any) -> Any:
    if mask.ndim != x.ndim or any(m != n and 1 in (m, n) for m, n in zip(mask.shape, x.shape, strict=True)):
        raise Unsupported("a boolean index does not broadcast")
    return x[mask]


@jax.jit
def masked_scatter(x: Any, mask: Any, source: Any) -> Any:
    return jnp.place(x, jnp.broadcast_to(mask, x.shape), source, inplace=False)


@jax.jit(static_argnums=1, static_argnames="alpha")
def index_add(x: Any, axis: int, indices: Any, source: Any, alpha: float | None = None) -> Any:
    return x.at[*[slice(None)] * (axis % x.ndim), indices].add(source if alpha is None else source * alpha)


@jax.jit(static_argnums=2, static_argnames="is_sorted")
def segment_sum(x: Any, segment_ids: Any, count: int, is_sorted: bool = False) -> Any:
    return jax.ops.segment_sum(x, segment_ids, count, is_sorted)


@jax.jit(static_argnums=3)
def embedding_bag(weight: Any, indices: Any, offsets: Any, mode: str, per_sample_weights: Any) -> Any:
    """Each bag reduces all the rows, under a mask."""
    rows = weight[indices] if per_sample_weights is None else weight[indices] * per_sample_weights[:, None]
    started = (offsets[:, None] <= jnp.arange(indices.size)).sum(0)
    inside = (started == jnp.arange(1, offsets.size + 1)[:, None])[..., None]
    reduce = {"sum": jnp.sum, "mean": jnp.mean, "max": partial(jnp.max, initial=-jnp.inf)}[mode]
    return jnp.where(inside.any(1), reduce(jnp.broadcast_to(rows, (offsets.size, *rows.shape)), 1, where=inside), 0)


OPS = {
    "take": native(
        lambda x, axis, indices, mode=None: jnp.take(x, indices, axis, mode=mode),
        method=lambda x, axis, indices, mode=None: x.take(indices, axis, mode=mode),
    ),
    "take_along_axis": native(lambda x, axis, indices: jnp.take_along_axis(x, indices, axis)),
    "gather_nd": composed(gather_nd),
    "scatter": native(lambda x, axis, indices, updates: jnp.put_along_axis(x, indices, updates, axis, inplace=False)),
    "scatter_add": composed(lambda x, axis, indices, updates: scatter_reduce(x, axis, indices, updates, "sum", True)),
    "scatter_reduce": composed(scatter_reduce),
    "index_put": native(index_put),
    "masked_fill": composed(lambda x, mask, value: jnp.where(mask, value, x)),
    "index_add": composed(index_add),
    "segment_sum": native(segment_sum),
    "masked_scatter": native(masked_scatter),
    "masked_select": native(masked_select),
    "embedding": composed(embedding),
    "embedding_bag": composed(embedding_bag),
    "one_hot": native(lambda indices, classes, axis=-1: jax.nn.one_hot(indices, classes, dtype=jnp.int64, axis=axis)),
    "nonzero": native(lambda x, size=None: jnp.argwhere(x, size=size, fill_value=-1)),
    "scale_sub_region": composed(scale_sub_region),
}
