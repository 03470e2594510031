"""What a script does with the op, which it has as the function `call`: differentiate it, or map it over a batch."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from opconform.dtypes import Array
from opconform.worker.request import Scripted


@dataclass(frozen=True)
class Steps:
    names: list[str]  # of the arguments of `call`, once the lines have run
    lines: list[str] = field(default_factory=list)  # they set `outputs`, or leave that to a backward pass
    transforms: set[str] = field(default_factory=set)  # which they call, and an adapter's template defines
    seeds: dict[str, tuple[str, Array]] = field(default_factory=dict)  # further tensors, each with its name in a case
    wrt: list[str] = field(default_factory=list)  # for the backward pass, if there is one
    cotangents: dict[int, str] = field(default_factory=dict)  # the same, by output


def steps_for(asked: Scripted, variables: Mapping[str, str]) -> Steps:
    names, leaves = list(variables.values()), [variables[name] for name in asked.wrt]
    if not asked.way:
        return Steps(names)
    if asked.way == "mapped":
        line = f"outputs = [batch[{asked.place}] for batch in vmap(call, {_list(names)}, {asked.axes})]"
        return Steps(names, [line], {"vmap"})
    if asked.way == "reverse":
        seeds = {f"g{at}": (f"cotangent {at}", g) for at, g in zip(asked.outputs, asked.seeds, strict=True)}
        return Steps(names, seeds=seeds, wrt=leaves, cotangents=dict(zip(asked.outputs, seeds, strict=True)))
    inner = "vjp" if asked.way.endswith("reverse") else "jvp"
    first = {f"{'g' if inner == 'vjp' else 't'}{at}": ("", seed) for at, seed in enumerate(asked.seeds)}
    second = {f"v{at}": ("", seed) for at, seed in enumerate(asked.second_seeds)}
    lines = [
        f"op = lambda {', '.join(leaves)}, call=call: [call({', '.join(names)})[i] for i in {list(asked.outputs)}]"
    ]
    derivative, both = f"{inner}(op, {_list(leaves)}, {_list(first)})", [*leaves, *first]
    if not second:
        return Steps(names, [*lines, f"outputs = {derivative}"], {inner}, first)
    lines.append(f"call = lambda {', '.join(both)}: {derivative}")
    if asked.way.startswith("reverse"):
        return Steps(both, lines, {inner}, first | second, both, dict(enumerate(second)))
    return Steps(both, [*lines, f"outputs = jvp(call, {_list(both)}, {_list(second)})"], {inner, "jvp"}, first | second)


def _list(names: Sequence[str] | Mapping[str, object]) -> str:
    return f"[{', '.join(names)}]"
