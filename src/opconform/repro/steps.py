"""The backward pass of a script that has the op as the function `call`."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from opconform.dtypes import Array
from opconform.errors import UserError
from opconform.worker.request import Scripted


@dataclass(frozen=True)
class Steps:
    seeds: dict[str, tuple[str, Array]] = field(default_factory=dict)  # further tensors, each with its name in a case
    wrt: list[str] = field(default_factory=list)  # for the backward pass, if there is one
    cotangents: dict[int, str] = field(default_factory=dict)  # the same, by output


def steps_for(asked: Scripted, variables: Mapping[str, str]) -> Steps:
    if not asked.way:
        return Steps()
    if asked.way != "reverse":
        raise UserError("the adapter has no brief.jinja, which the script of such a case needs")
    seeds = {f"g{at}": (f"cotangent {at}", g) for at, g in zip(asked.outputs, asked.seeds, strict=True)}
    return Steps(seeds, [variables[name] for name in asked.wrt], dict(zip(asked.outputs, seeds, strict=True)))
