"""A task for a stock adapter's worker: which changes of a call its bindings pass over."""

from dataclasses import replace

import numpy as np
from toy import Right

from opconform.arguments import leaves, tensors
from opconform.dtypes import DType
from opconform.repro.literals import variable
from opconform.worker.harness import Harness
from opconform.worker.one_call import one_call
from opconform.worker.unrolling import is_stock


def what_reaches_the_framework(request, adapter):
    """The framework's calls with their arguments or, if they cannot be written out, the outputs. None if it raises."""
    names = {name: variable(name) for name in tensors(request.passed)} | dict(leaves(request.passed, DType))
    try:
        request.bound(harness := Harness(adapter))  # which refuses a keyword that the binding lacks
        call = one_call(request, names, "cpu", False, adapter)
        if call.needs.callee:
            return [(output.shape, output.tobytes()) for output in request.run(harness).outputs]
    except Exception:
        return None
    return call.lines, call.expression


def passed_over(calls, adapter):
    """For each request and its changes: the forms and the changes that make no difference. Also counts the others."""
    found, compared = [], 0
    for number, (request, changes) in enumerate(calls):
        binding = adapter.ops.get(request.op)
        # The name of a function gets every argument as it is.
        for form, call in {None: binding.call, **binding.forms}.items() if binding else ():
            base = replace(
                request, form=form, out=next(iter(tensors(request.args).values())) if form == "out" else None
            )
            if not is_stock(call) or not (before := what_reaches_the_framework(base, adapter)):
                continue
            for change in changes:
                after = what_reaches_the_framework(replace(base, args=base.args | change), adapter)
                compared += after is not None
                found += [(number, form, change)] if after == before else []
    return found, compared


def pad(x, pads, mode, value):
    if mode == "constant":
        return np.pad(x, pads, constant_values=value)
    return np.pad(x, [(0, 0), (0, 0), *pads[2:]], mode)


pad.__module__ = "opconform.adapters.toy"  # so that it is taken for a stock binding


class DropsPads(Right):
    ops = {"pad": pad}  # noqa: RUF012
