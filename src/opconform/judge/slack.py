"""Judges by a named lower precision, which adds to the spec's bounds and never replaces them."""

from collections.abc import Iterable
from dataclasses import dataclass, fields, replace
from fnmatch import fnmatchcase
from functools import cached_property
from typing import Any

from opconform.adapter import Allowance
from opconform.judge.answer import Result
from opconform.judge.bound import Slack


def slack_for(allowances: Iterable[Allowance], op: str, dtype: str) -> Slack | None:
    """By the first allowance that names the op and the dtype."""
    fitting = (a for a in allowances if dtype in a.dtypes and any(fnmatchcase(op, glob) for glob in a.ops))
    return next((Slack(a.ulp, a.absolute, a.of_terms) for a in fitting), None)


def in_words(allowance: Allowance) -> str:
    parts = {"ulp": allowance.ulp, "absolute": allowance.absolute, "of the terms' magnitudes": allowance.of_terms}
    extra = " + ".join(f"{amount:g} {unit}" for unit, amount in parts.items() if amount)
    return f"{', '.join(allowance.ops)} in {', '.join(allowance.dtypes)}: a further {extra} ({allowance.source})"


def loosened(result: Result, slack: Slack | None) -> Result:
    if slack is None or result.spec.model.accuracy.kind in ("copied", "distribution"):
        return result
    targets = [replace(target, slack=slack) for target in result.targets]
    same: dict[str, Any] = {each.name: getattr(result, each.name) for each in fields(Result)} | {"targets": targets}
    return _Loosened(**same, strict=result, slack=slack)


@dataclass(frozen=True, kw_only=True)
class _Loosened(Result):
    strict: Result
    slack: Slack

    @cached_property
    def flushed(self) -> Result | None:
        return self.strict.flushed and loosened(self.strict.flushed, self.slack)
