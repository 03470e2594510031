"""One call of a binding as source, in as few lines as it can have."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from opconform.adapter import Adapter
from opconform.arguments import leaves, substitute, tensors
from opconform.binding import resolve
from opconform.dtypes import DType
from opconform.worker.harness import Harness
from opconform.worker.prelude import Prelude
from opconform.worker.protocol import Standalone
from opconform.worker.request import Request
from opconform.worker.standalone import standalone
from opconform.worker.unrolling import Symbol, Unroller, is_stock, value_of, written


@dataclass(frozen=True)
class OneCall:
    """The framework's modules, and NumPy, go by their full names."""

    lines: list[str]
    expression: str  # of the result, once the lines have run
    needs: Standalone
    is_jitted: bool = False  # whether the binding compiles what the lines do
    is_sequence: bool = field(default=False, kw_only=True)  # whether the result is known to be a tuple or a list


def one_call(
    request: Request,
    names: Mapping[str, str],
    device: str,
    runs: bool,
    adapter: Adapter,
    others: Sequence[str] = (),
    unrolls: bool = True,
) -> OneCall:
    """`names` has the source of each tensor and dtype, and `others` the further names that the script uses.

    Only a call that `runs` can show what kind its result is.
    """
    harness = Harness(adapter)
    call, passed = harness.call_of(request.op, request.form), request.passed
    makers = {name: partial(adapter.to_dtype, str(dtype)) for name, dtype in leaves(passed, DType)}
    makers |= {name: partial(harness.to_tensor, x, request.layouts.get(name)) for name, x in tensors(passed).items()}
    args = substitute(passed, {name: Symbol(names[name], make) for name, make in makers.items()})
    by_name = {name: value for name, value in args.items() if name in request.keywords or name == "out"}
    in_order = [value for name, value in args.items() if name not in by_name]
    taken = [*names.values(), *others, "out", "f", "g"]
    if unrolls and is_stock(call):
        with suppress(Exception):  # it hands a function to the framework, say, and must be copied as it is
            unroller = Unroller(adapter._dialect)
            result = unroller.result_of(call, in_order, by_name)
            needs = Standalone("", unroller.imports, [], Prelude(adapter, device).statements)
            return OneCall(*written(result, taken), needs, unroller.is_decorated, is_sequence=runs and _is_many(result))
    needs = standalone(request.op, request.form, device, adapter)
    if needs.callee.startswith("."):
        result = getattr(in_order[0], needs.callee[1:])(*in_order[1:], **by_name)
    else:
        result = Symbol(needs.callee, partial(resolve, call), is_name=True)(*in_order, **by_name)
    return OneCall(*written(result, taken), needs, is_sequence=runs and _is_many(result))


def _is_many(result: Any) -> bool:
    try:
        return isinstance(value_of(result), tuple | list)
    except Exception:  # the very error that the script is to show
        return False
