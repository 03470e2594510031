"""A case written out whole, so that it can be made again whatever becomes of the sweep that drew it."""

from dataclasses import asdict, replace
from functools import partial
from typing import Any

from opconform.arguments import Args, tensors
from opconform.cases.case import Case, Data
from opconform.cases.label import Label, Variant
from opconform.cases.saved import decode, encode
from opconform.judge.answer import Answer, Open, Rejection, Result, solve
from opconform.judge.derivatives.question import Question
from opconform.spec.catalog import Spec

MOST_ELEMENTS = 400


def can_be_written(case: Case) -> bool:
    """A subclass holds more than a call, and so does a refusal that comes with the results of other rules."""
    if type(case) is not Case or (isinstance(case.answer, Rejection) and case.answer.rules):
        return False
    is_small = sum(array.size for array in tensors(case.args).values()) <= MOST_ELEMENTS
    return is_small and (case.origin is None or can_be_written(case.origin))


def written(case: Case) -> dict[str, Any]:
    """For JSON, without the fields that are empty."""
    record = {
        "label": _without_empty(asdict(case.label)),
        "dtype": case.dtype,
        "args": {name: encode(value) for name, value in case.args.items()},
        "answer": _without_empty(_what_the_reference_cannot_tell(case.answer)),
        "form": case.form,
        "layouts": case.layouts,
        "question": None if case.question == Question() else list(case.question),
        "is_optional": case.is_optional,
        "origin": case.origin and written(case.origin),
    }
    return _without_empty(record)


def read(record: dict[str, Any], spec: Spec) -> Case:
    variants = tuple(Variant(**variant) for variant in record["label"].get("variants", ()))
    given = spec.keywords | {name: decode(value) for name, value in record.get("args", {}).items()}
    args = {name: given[name] for name in spec.model.args}
    way, seeds, only = record.get("question") or Question()
    return Case(
        Label(**record["label"] | {"variants": variants}),
        record["dtype"],
        Data(args.copy, partial(_answer, spec, record["dtype"], record.get("answer", {}))),
        form=record.get("form"),
        layouts=record.get("layouts", {}),
        origin=read(record["origin"], spec) if "origin" in record else None,
        is_optional=record.get("is_optional", False),
        question=Question(way, seeds, tuple(only)),
    )


def _what_the_reference_cannot_tell(answer: Answer) -> dict[str, Any]:
    """It is not asked again about a call that is not valid, which may hold a number that would take it hours."""
    if isinstance(answer, Result):
        return {"may_refuse": answer.may_refuse, "may_promote": answer.may_promote}
    return {"open": answer.why} if isinstance(answer, Open) else {"invalid": answer.why, "of_dtype": answer.of_dtype}


def _answer(spec: Spec, dtype: str, told: dict[str, Any], args: Args) -> Answer:
    if "open" in told:
        return Open(told["open"])
    if "invalid" in told:
        return Rejection(told["invalid"], told.get("of_dtype", False))
    answer = solve(spec, args, dtype, maybe_invalid=True)
    return replace(answer, **told) if isinstance(answer, Result) else answer


def _without_empty(fields: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value}
