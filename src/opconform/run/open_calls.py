"""Notes what a backend does on the calls that the spec leaves open. Nothing here is judged."""

import re
from collections import defaultdict

import numpy as np

from opconform.arguments import Args, as_sent, map_tensors
from opconform.cases.case import Case
from opconform.judge.answer import Open, Result
from opconform.judge.wording import arguments_in_words, tensor_in_words
from opconform.results.records import OpenCall, OpenOutcome
from opconform.run.cell import Cell
from opconform.run.scoreboard import only_words
from opconform.worker.protocol import LACKING, Died, Raised, Reply

OPEN_ELEMENTS = "The result is open for these values."
_CALLS_IN_PRIMARY_DTYPE = 4  # for each reason; other dtypes get one
_ELEMENTS = 4  # that stand for the open elements of an elementwise call
_LONGEST_ERROR = 160
_LARGEST = 64  # elements in an input


class OpenCalls:
    """Which calls are noted depends on the cases alone, so that every framework has the same ones."""

    def __init__(self, cell: Cell) -> None:
        self._cell = cell
        self._is_wanted = cell.is_of_an_op and cell.mode == "eager" and cell.check.name in ("values", "errors")
        self._by_reason: dict[str, list[tuple[tuple[bool, int], Case, Reply]]] = defaultdict(list)

    def note(self, case: Case, replies: list[Reply]) -> None:
        if self._is_wanted and replies and case.size <= _LARGEST and (why := _why(case)):
            plainness = case.label.source != "declared", case.size
            self._by_reason[only_words(why)].append((plainness, case, replies[-1]))

    def noted(self) -> list[OpenCall]:
        if not self._by_reason:
            return []
        most = _CALLS_IN_PRIMARY_DTYPE if self._cell.scope.is_primary else 1
        chosen = (each for calls in self._by_reason.values() for each in sorted(calls, key=lambda it: it[0])[:most])
        return [self._told(case, reply) for _, case, reply in chosen]

    def _told(self, case: Case, reply: Reply) -> OpenCall:
        args, places = as_sent(case.args, self._cell.spec.keywords), _open_places(case)
        outcome, answer = _what_happened(reply, places)
        return OpenCall(case.name, _why(case), arguments_in_words(_at(args, places)), outcome, answer)


def _why(case: Case) -> str:
    answer = case.answer
    if isinstance(answer, Open):
        return "" if answer.elements else answer.why
    return OPEN_ELEMENTS if isinstance(answer, Result) and _has_open_elements(answer) else ""


def _has_open_elements(answer: Result) -> bool:
    """Unwritten memory says nothing of a backend, and may hold anything that its process has seen."""
    outputs = (target.expected for target in answer.targets)
    return any(each.value.size and np.any(each.open) and not each.is_unwritten for each in outputs)


def _open_places(case: Case) -> np.ndarray | None:
    """A mask of the first few, if the op is elementwise, so that the other elements need not be shown."""
    answer = case.answer
    if not (isinstance(answer, Result) and answer.spec.model.elementwise):
        return None
    expected = answer.targets[0].expected
    is_open = np.broadcast_to(expected.open, expected.value.shape)
    return np.asarray(is_open & (np.cumsum(is_open).reshape(is_open.shape) <= _ELEMENTS))


def _at(args: Args, places: np.ndarray | None) -> Args:
    if places is None:
        return args
    try:
        return map_tensors(args, lambda array: np.broadcast_to(array, places.shape)[places])
    except ValueError:  # a tensor that is no operand, such as a weight for each channel
        return args


def _gist(error: Raised) -> str:
    """Its first line, without the names of graph nodes in double braces."""
    line = re.sub(r"\{\{.*?\}\} ", "", str(error).partition("\n")[0])
    return line if len(line) <= _LONGEST_ERROR else f"{line[:_LONGEST_ERROR]}…"


def _what_happened(reply: Reply, places: np.ndarray | None) -> tuple[OpenOutcome, str]:
    if isinstance(reply, Died):
        return "hangs" if reply.timed_out else "crashes", ""
    if isinstance(reply, Raised):
        return "unsupported" if reply.cause in LACKING else "raises", _gist(reply)
    outputs = (out[places] if places is not None and out.shape == places.shape else out for out in reply.outputs)
    return "returns", ", ".join(tensor_in_words(np.asarray(output), digits=4) for output in outputs)
