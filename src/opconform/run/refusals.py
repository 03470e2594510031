"""Says in plain words what the cases that a backend refused have, and those that were judged lack."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np

from opconform.arguments import tensors
from opconform.cases.case import Case
from opconform.cases.huge.case import HugeCase, power_of
from opconform.cases.traits import integers
from opconform.judge.answer import Rejection, Result
from opconform.judge.tags import has_tag

MOST_REASONS = 3
_ROUND = (*(10**power for power in range(7, 1, -1)), *(2**power for power in range(24, 3, -1)))


@dataclass(frozen=True, eq=False)
class _Facts:
    name: str
    traits: list[str]
    amounts: dict[str, int]  # by a phrase with a place for "over 4"
    details: list[str]  # these set apart almost any one case, so they come last


Reason = tuple[str, list[_Facts]]


def what_sets_apart(refused: list[Case], judged: list[Case], kind_of_call: Callable[[Case], str]) -> str:
    """The fewest reasons that account for the refused cases."""
    if not refused or not judged:
        return ""
    left, others = ([_facts(case, kind_of_call(case)) for case in cases] for cases in (refused, judged))
    reasons: list[str] = []
    while left and len(reasons) < MOST_REASONS and (best := _best(left, others)):
        reasons.append(best[0])
        left = [facts for facts in left if facts not in best[1]]
    if left:
        reasons.append(f"{'others' if reasons else 'no one trait; cases'} such as {left[0].name}")
    return ", or ".join(reasons)


def _best(refused: list[_Facts], judged: list[_Facts]) -> Reason | None:
    """Of reasons that account for as many cases, the first is the plainest."""
    reasons = list(_reasons(refused, judged))
    if not any(len(cases) == len(refused) for _, cases in reasons):
        for trait in dict.fromkeys(trait for facts in refused for trait in facts.traits):
            ours, theirs = ([facts for facts in side if trait in facts.traits] for side in (refused, judged))
            if theirs:
                reasons += [(f"{trait} with {words}", cases) for words, cases in _reasons(ours, theirs)]
    return max(reasons, key=lambda reason: len(reason[1]), default=None)


def _reasons(refused: list[_Facts], judged: list[_Facts]) -> Iterator[Reason]:
    seen = {trait for facts in judged for trait in (*facts.traits, *facts.details)}
    for trait in dict.fromkeys(trait for facts in refused for trait in facts.traits if trait not in seen):
        yield trait, [facts for facts in refused if trait in facts.traits]
    for phrase in dict.fromkeys(phrase for facts in refused for phrase in facts.amounts):
        ours = {facts: facts.amounts[phrase] for facts in refused if phrase in facts.amounts}
        if not (theirs := [facts.amounts[phrase] for facts in judged if phrase in facts.amounts]):
            continue
        least, most = min(theirs), max(theirs)
        if above := {facts: amount for facts, amount in ours.items() if amount > most}:
            limit = next((limit for limit in _ROUND if most <= limit < min(above.values())), most)
            yield phrase.format(f"over {limit:,}"), list(above)
        if below := [facts for facts, amount in ours.items() if amount < least]:
            yield phrase.format(f"under {least:,}"), below
    for detail in dict.fromkeys(detail for facts in refused for detail in facts.details if detail not in seen):
        yield detail, [facts for facts in refused if detail in facts.details]


def _facts(case: Case, kind_of_call: str) -> _Facts:
    if isinstance(case, HugeCase):  # whose `args` only stand for its call
        return _Facts(case.name, [f"over {power_of(case.limit)} elements"], {}, [f"the case {case.name}"])
    arrays = tensors(case.args)
    outputs = [target.expected.value for target in case.answer.targets] if isinstance(case.answer, Result) else []
    traits = [kind_of_call] if kind_of_call else []
    traits += [f"the form {case.form}"] if case.form else []
    traits += [f"the {layout} layout" for layout in dict.fromkeys(case.layouts.values())]
    traits += ["inputs that are not contiguous"] if case.layouts else []
    traits += ["zero size"] if "zero-size" in case.shape_tags else []
    traits += [f"{name} of {array.dtype}" for name, array in arrays.items() if array.dtype != case.dtype]
    traits += [f"{name}={value}" for name, value in case.args.items() if isinstance(value, str | bool | None)]
    traits += ["rank 0"] if "rank-0" in case.shape_tags else []
    traits += [f"{name} given" for name, value in case.args.items() if value is not None]

    amounts = {}
    if "zero-size" not in case.shape_tags:
        amounts["{} elements"] = max((array.size for array in arrays.values() or outputs), default=0)
        amounts["{} elements in the result"] = max((array.size for array in outputs), default=0)
        amounts |= {f"{{}} elements in {name}": array.size for name, array in arrays.items()}
    shapes = [array.shape for array in arrays.values() or outputs]
    amounts["rank {}"] = max(map(len, shapes), default=0)
    amounts["an axis {} long"] = max((length for shape in shapes for length in shape), default=0)
    plain = {name: value for name, value in case.args.items() if not isinstance(value, np.ndarray | list | bool)}
    amounts |= {f"{name} {{}}": max(numbers) for name, value in plain.items() if (numbers := integers(value))}

    details = [f"rank {amounts['rank {}']}", *(["inputs of different shapes"] if len(set(shapes)) > 1 else [])]
    details += [f"a negative {name}" for name, value in plain.items() if min(integers(value), default=0) < 0]
    details += [f"{name}={value}" for name, value in plain.items()]
    details += [f"{tag} inputs" for tag in ("nan", "inf") if any(has_tag(x, tag).any() for x in arrays.values())]
    details += [f"the invalid call {case.label.flaw}"] if isinstance(case.answer, Rejection) else []
    return _Facts(case.name, traits, amounts, details)
