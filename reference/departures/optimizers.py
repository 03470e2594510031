"""What the optimizers of frameworks compute instead of the published rules."""

from collections.abc import Callable
from functools import partial
from typing import Any

from opconform import dtypes

from .. import optimizer
from ..optimizer import Arithmetic, Outputs

Rule = Callable[..., Outputs]


def _with_hyperparameters_in(held: str | None, rule: Rule) -> Rule:
    """In this dtype, or with None in that of the parameter."""

    def steps(input_dtype: str, **args: Any) -> Outputs:
        arithmetic = Arithmetic(dtypes.row(input_dtype), dtypes.row(held or input_dtype))
        return rule(**args, input_dtype=input_dtype, arithmetic=arithmetic)

    return steps


sgd_with_a_velocity = partial(optimizer.sgd_step, buffers_the_step=True)
adam_with_epsilon_hat = partial(optimizer.adam_step, corrects_eps=True)
adamw_with_epsilon_hat = partial(optimizer.adamw_step, corrects_eps=True)
rmsprop_with_eps_in_the_root = partial(optimizer.rmsprop_step, has_eps_in_the_root=True, buffers_the_step=True)
adagrad_with_eps_in_the_root = partial(optimizer.adagrad_step, has_eps_in_the_root=True)
clip_with_a_guard = partial(optimizer.clip_by_global_norm, guard=1e-6)
clip_with_squares_in_the_dtype = partial(optimizer.clip_by_global_norm, squares_in_the_dtype=True)

sgd_in_float32 = _with_hyperparameters_in("float32", optimizer.sgd_step)
adamw_in_float32 = _with_hyperparameters_in("float32", optimizer.adamw_step)
adagrad_in_float32 = _with_hyperparameters_in("float32", optimizer.adagrad_step)
rmsprop_in_float32 = _with_hyperparameters_in("float32", rmsprop_with_eps_in_the_root)
keras_sgd_in_float32 = _with_hyperparameters_in("float32", sgd_with_a_velocity)
keras_adam_in_float32 = _with_hyperparameters_in("float32", adam_with_epsilon_hat)
keras_adamw_in_float32 = _with_hyperparameters_in("float32", adamw_with_epsilon_hat)
keras_adagrad_in_float32 = _with_hyperparameters_in("float32", adagrad_with_eps_in_the_root)

adam_in_the_dtype = _with_hyperparameters_in(None, optimizer.adam_step)
adamw_in_the_dtype = _with_hyperparameters_in(None, optimizer.adamw_step)
keras_adam_in_the_dtype = _with_hyperparameters_in(None, adam_with_epsilon_hat)
keras_adamw_in_the_dtype = _with_hyperparameters_in(None, adamw_with_epsilon_hat)
