"""The groups of programs, and how much of each a level runs."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from opconform.cases.case import Level
from opconform.programs import sweep
from opconform.programs.search import searched
from opconform.run.cell import Group
from opconform.spec.catalog import Catalog

FAMILY = "programs"
_USUAL = {"float32": 1.0, "int32": 1.0}
_FEW = 1 / 16


@dataclass(frozen=True, eq=False)
class ProgramGroup(Group):
    goals: sweep.GoalsOf
    shares: Mapping[str, float]  # of its goals that the standard level tries, by dtype; the nightly one tries all
    differentiated: float  # the share of those that `gradients` has too
    catalog: Catalog = field(repr=False)


def program_groups(catalog: Catalog) -> list[ProgramGroup]:
    narrow = {"int8": _FEW, "uint8": _FEW, "int64": _FEW, "bfloat16": _FEW}
    rows: list[tuple[str, str, sweep.GoalsOf, dict[str, float], float]] = [
        ("pairs", "Each pair of the ops that compilers rewrite most.", sweep.pairs, _USUAL | narrow, 1 / 8),
        ("classes", "Each pair of classes of ops, and each op in either place.", sweep.classes,
         _USUAL | {"bool": 1, "complex64": 1}, 1 / 8),
        ("rewrites", "An op twice, and an op with its near inverse.", sweep.rewrites,
         _USUAL | {"int64": 1 / 4, "int8": 1 / 8, "uint8": 1 / 8, "bfloat16": 1 / 8}, 1 / 4),
        ("reuse", "An intermediate that is read more than once.", sweep.reuse, _USUAL, 4),
        ("motifs", "What compilers match and replace by one kernel.", sweep.matched,
         _USUAL | {"int64": 1, "bfloat16": 1 / 2, "float16": 1 / 4}, 1 / 2),
        ("shapes", "Fused ops in long rows and high ranks, and products with lengths of 1.", sweep.shapes,
         _USUAL | {"int8": 1, "bfloat16": 1}, 0),
        ("memory", "Writes to inputs and through views, and outputs that alias.", sweep.memory,
         {"float32": 1, "int32": 1 / 4, "bfloat16": _FEW}, 0),
        ("scalars", "Two ops with one Python number.", sweep.shared_numbers, {"float32": 1, "int32": 1 / 2}, 1 / 2),
        ("search", "Random programs of up to 12 steps.", searched, _USUAL | {"int64": 1 / 2}, 1 / 2),
    ]  # fmt: skip
    return [
        ProgramGroup(f"{FAMILY}-{name}", FAMILY, summary, goals, shares, differentiated, catalog)
        for name, summary, goals, shares, differentiated in rows
    ]


def are_wanted(patterns: Sequence[str], level: Level) -> bool:
    """Below the nightly level they must be named: a glob such as `p*` does not bring them in."""
    return (level == "nightly" and not patterns) or any(each.lower().startswith(FAMILY) for each in patterns)
