"""Stands for a framework's function, and has a worker of its own call it. That worker never runs a kernel."""

import atexit
from collections.abc import Callable
from functools import partial
from typing import Any, cast

from opconform import registry
from opconform.arguments import Args, as_sent, tensors
from opconform.dtypes import Array
from opconform.errors import UserError
from opconform.expected import Invalid, Unspecified
from opconform.modes import CASE_SECONDS
from opconform.spec.borrowed import Derivative, NoForwardRule
from opconform.spec.catalog import Spec
from opconform.worker import caches
from opconform.worker.borrowed import tasks
from opconform.worker.borrowed.function import Failure, Source
from opconform.worker.protocol import CannotStart, Died
from opconform.worker.supervisor import Worker

SECONDS = CASE_SECONDS["graph"]  # for the framework to load, and for all the calls that one answer takes
_workers: dict[str, Worker] = {}  # by framework


class FunctionRaised(UserError, ValueError):
    """Like a complaint of NumPy's, it rejects a call that was broken on purpose. On any other it ends the run."""


class Reference:
    def __init__(self, spec: Spec) -> None:
        self._spec = spec
        self._framework, _, name = spec.model.reference.partition(":")
        self._source = Source(name, spec.paths[0].parent, tuple(spec.keywords))

    def __call__(self, **wide_args: Any) -> Any:
        return self.exact(wide_args)

    def load(self) -> str:
        return f"{self._framework} {self._ask(partial(tasks.load, self._source, self._spec.model.in_order), {})}"

    def exact(self, wide_args: Args, derivative: Derivative | None = None) -> list[Array]:
        return self._about(tasks.exact, wide_args, derivative)

    def own_errors(self, args: Args, derivative: Derivative | None = None) -> list[Array]:
        return self._about(tasks.own_errors, args, derivative)

    def jumps(self, wide_args: Args, derivative: Derivative) -> list[Array]:
        return self._about(tasks.jumps, wide_args, derivative)

    def _about(self, task: Callable[..., object], args: Args, derivative: Derivative | None) -> list[Array]:
        mixing = self._spec.model.mixing  # whose keywords only say which dtypes the arguments have
        sent = {name: value for name, value in as_sent(args, self._spec.keywords).items() if name not in mixing}
        return cast(list[Array], self._ask(partial(task, self._source, sent, derivative), sent))

    def _ask(self, task: Callable[..., object], args: Args) -> object:
        (reply,) = cast(list[object], self._worker().call([task], SECONDS))
        if isinstance(reply, Died):
            _workers.pop(self._framework).stop()
            raise self._complaint(f"ended its worker, which {reply.how}", args, reply.stderr)
        if not isinstance(reply, Failure):
            return reply
        match reply.kind:
            case "invalid":
                raise Invalid(reply.message)
            case "unspecified":
                raise Unspecified(reply.message)
            case "no-forward-rule":
                raise NoForwardRule(reply.message)
            case "raised" if any(x.size == 0 for x in tensors(args).values()):
                raise Unspecified(f"the reference has no answer for an empty tensor: it {reply.message}")
        complaint = self._complaint(reply.message, args, reply.frames)
        raise FunctionRaised(str(complaint)) if reply.kind == "raised" else complaint

    def _worker(self) -> Worker:
        if self._framework not in _workers:
            kept = caches.of_one_build(caches.named_by_user([self._framework]), "opconform-references")
            worker = Worker(registry.target_of(self._framework), "cpu", kept)
            atexit.register(worker.stop)
            if isinstance(greeting := worker.greeting(SECONDS), CannotStart):
                worker.stop()
                hint = registry.install_hint(self._framework) if greeting.missing_module else ""
                raise self._complaint(f"needs {self._framework}, which {greeting.why}{hint}", {})
            _workers[self._framework] = worker
        return _workers[self._framework]

    def _complaint(self, what: str, args: Args, details: str = "") -> UserError:
        call = f"the call had {', '.join(f'{name}={_shown(value)}' for name, value in args.items())}" if args else ""
        lines = [f"{self._spec.model.reference} {what}", call, details]
        return self._spec.complaint(("reference",), "\n".join(filter(None, lines)))


def _shown(value: Any) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(_shown, value))}]"
    return f"{value.dtype}{list(value.shape)}" if hasattr(value, "shape") else repr(value)
