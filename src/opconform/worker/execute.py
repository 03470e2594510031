"""Runs one request, and says what kind of error it was if it raised."""

from contextlib import nullcontext
from dataclasses import replace

from opconform.adapter import Adapter, Unsupported
from opconform.worker.frames import backend_frames
from opconform.worker.harness import AdapterFault, Harness, NegativeLength, Unreadable
from opconform.worker.memory_cap import MOST_ELEMENTS, memory_cap
from opconform.worker.protocol import ErrorOrigin, Raised, Returned
from opconform.worker.request import Request
from opconform.worker.slips import kind_of_slip
from opconform.worker.text import shortened

CALLS_BETWEEN_TIDYING = 25


class Executor:
    def __init__(self, adapter: Adapter) -> None:
        self._adapter = adapter
        self._dialect = adapter._dialect
        self._harness = Harness(adapter)
        self._witness = self._harness.witness
        self._op = ""
        self._calls = 0  # of that op
        self._series: list[str] = []  # the calls that the function of the dynamic mode has had

    def execute(self, request: Request) -> Returned | Raised:
        if request.op != self._op:
            self._op, self._calls, self._series = request.op, 0, []
            self._harness.forget_compiled()
        if self._calls % CALLS_BETWEEN_TIDYING == 0:
            self._adapter.tidy()
        self._calls += 1
        self._catch_up(request)
        self._witness.clear()
        reply = self._attempt(request)
        if request.mode != "eager" and self._witness.ran_eagerly:
            is_off = request.mode != "dynamic" or not self._witness.ever_saw_tracing
            return Raised("untraced" if is_off else "fell-back", ("Untraced",), self._witness.why_eager)
        # A compiler wraps an error in one of its own, so the eager call must tell whose slip, or refusal, that is.
        is_wrapped = request.mode != "eager" and isinstance(reply, Raised) and reply.cause in ("call", "slip")
        if is_wrapped and (self._dialect.quotes_a_slip(str(reply)) or f"{Unsupported.__name__}(" in str(reply)):
            eager = self._attempt(replace(request, mode="eager"))
            if isinstance(eager, Raised) and (eager.poisoned or eager.cause in ("slip", "not-found", "inexpressible")):
                return eager
        return reply

    def _catch_up(self, request: Request) -> None:
        """In the dynamic mode, makes the earlier calls of the series, unless this worker has just made them."""
        earlier = request.series.earlier if request.series else ()
        made = [each.series.id for each in earlier if each.series]
        if request.mode == "dynamic" and (not made or made != self._series):
            self._harness.forget_compiled()
            for each in earlier:
                self._attempt(each)
        self._series = [*made, request.series.id] if request.series else []

    def _attempt(self, request: Request) -> Returned | Raised:
        self._harness.most_elements = MOST_ELEMENTS if request.is_capped else None
        try:
            with memory_cap() if request.is_capped else nullcontext():
                return request.run(self._harness)
        except Exception as error:
            if request.mode != "dynamic":  # whose function must outlive an error
                self._harness.forget_compiled()
            types = tuple(kind.__name__ for kind in type(error).__mro__)
            message = self._dialect.without_stack(str(error)).strip().removeprefix(f"{types[0]}: ")
            cause = self._cause(request, error, f"{types[0]}: {message}")
            return Raised(cause, types, shortened(message), not self._adapter.is_healthy(), backend_frames(error))

    def _cause(self, request: Request, error: Exception, text: str) -> ErrorOrigin:
        if isinstance(error, NegativeLength):
            return "negative-length"
        if isinstance(error, AdapterFault | NameError):
            return "unreadable" if isinstance(error, Unreadable) else "adapter"
        if isinstance(error, Unsupported) or self._dialect.stands_for_unsupported(text):
            return "inexpressible"
        if self._adapter.lacks_kernel(text):
            return "no-kernel"
        return kind_of_slip(error, self._harness.call_of(request.op, request.form), self._adapter) or "call"
