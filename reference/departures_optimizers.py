"""What the optimizers of frameworks compute instead of the published rules, for the `computes` of known entries."""

from collections.abc import Callable
from functools import partial
from typing import Any

from opconform import dtypes

from . import optimizer
from .optimizer import Arithmetic, Outputs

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
