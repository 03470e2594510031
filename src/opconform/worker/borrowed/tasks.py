"""What the worker of borrowed references is asked. A task that raised would end it, so each returns its failure."""

import inspect
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial, wraps
from typing import Any

import numpy as np

from opconform.adapter import Adapter
from opconform.arguments import Args
from opconform.dtypes import Array
from opconform.spec.borrowed import Derivative
from opconform.worker.borrowed import measuring
from opconform.worker.borrowed.function import Failed, Source, evaluate, imported, require_float64


def _task(work: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(work)
    def task(*args: Any) -> Any:
        try:
            with np.errstate(all="ignore"):
                return work(*args)
        except Failed as failed:
            return failed.failure

    return task


@_task
def load(source: Source, in_order: Sequence[str], adapter: Adapter) -> str:
    try:
        with suppress(ValueError):  # a built-in function has no signature
            inspect.signature(imported(source)).bind(*in_order)
    except TypeError as error:
        raise Failed("unfit", f"does not take the spec's arguments ({', '.join(in_order)}): {error}") from None
    return adapter.version


@_task
def exact(source: Source, args: Args, derivative: Derivative | None, adapter: Adapter) -> list[Array]:
    adapter.tidy()
    found = evaluate(adapter, source, derivative, args, exact=True)
    if not derivative:
        require_float64(adapter, source, args)
    return found


@_task
def own_errors(source: Source, args: Args, derivative: Derivative | None, adapter: Adapter) -> list[Array]:
    return measuring.own_errors(partial(evaluate, adapter, source, derivative), args)


@_task
def jumps(source: Source, args: Args, derivative: Derivative, adapter: Adapter) -> list[Array]:
    return measuring.jumps(partial(evaluate, adapter, source, derivative), args, derivative.wrt)
