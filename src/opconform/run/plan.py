"""Which cells a run consists of."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import product

from opconform import dtypes
from opconform.modes import MODES
from opconform.results.records import GLANCE_CHECKS, WORKLOAD_CHECK
from opconform.run.backend import Backend
from opconform.run.cell import Cell, Group, Subject
from opconform.run.check import Check, checks
from opconform.run.options import Options
from opconform.run.programs.check import PROGRAM_CHECKS, ProgramCheck
from opconform.run.programs.groups import ProgramGroup, are_wanted, program_groups
from opconform.run.programs.series import SeriesCheck
from opconform.selection import select_ops
from opconform.spec.catalog import Catalog, Spec
from opconform.worker.protocol import TRANSFORMS, Bound, Description
from opconform.workloads.plan import Workloads

Subjects = Mapping[Subject, Sequence[Check]]


def select(options: Options, catalog: Catalog, workloads: Workloads | None = None) -> Subjects:
    """The subjects that the options name, each with its checks."""
    named = ("huge" if (name, options.level) == ("values", "huge") else name for name in options.checks or checks())
    every = {name: check.with_workloads(workloads or Workloads()) for name, check in checks().items()}
    chosen = [every[name] for name in dict.fromkeys([WORKLOAD_CHECK] if options.workloads else named)]
    own = {check: check.subjects(catalog) for check in every.values()}
    groups: dict[str, Group] = {group.op: group for each in own.values() for group in each or ()}
    if are_wanted(options.ops, options.level):
        groups |= {group.op: group for group in program_groups(catalog)}
    of_programs: list[Check] = [
        kind(check) for check in chosen if check.name in PROGRAM_CHECKS for kind in (ProgramCheck, SeriesCheck)
    ]
    names = select_ops(options.ops, catalog.families | {name: group.family for name, group in groups.items()})
    if workloads and options.workloads:
        names = [name for name in names if name in workloads.trials]

    def is_about(check: Check, subject: Subject) -> bool:
        return isinstance(subject, Spec) if (subjects := own[check]) is None else subject in subjects

    subjects = [groups.get(name) or catalog[name] for name in names]
    return {
        each: of_programs if isinstance(each, ProgramGroup) else [check for check in chosen if is_about(check, each)]
        for each in subjects
    }


def plan(options: Options, subjects: Subjects, backends: Sequence[Backend]) -> Iterator[Cell]:
    """In an order that keeps together the cells which share their cases."""
    named = () if options.workloads and not options.case else options.dtypes  # which have recast the workloads
    kept = defaultdict(set)  # by op and check, the dtypes in which known bugs keep a case
    for op, name, dtype, _ in (key for backend in backends for key in backend.knowledge.kept):
        kept[op, name].add(dtype)
    for subject, its_checks in subjects.items():
        for check in (check for check in its_checks if check.is_huge == (options.level == "huge")):
            wanted = set(check.dtypes(subject, options.level)) & set(named or check.usual_dtypes(subject))
            replayed = kept[subject.op, check.name] & set(named or dtypes.ROWS)
            for dtype in (dtype for dtype in dtypes.ROWS if dtype in wanted | replayed):
                for mode, backend in product(_modes(options, subject, check, dtype), backends):
                    cell = Cell(backend, subject, check, dtype, mode, options.level, options.seed)
                    is_due = dtype in wanted and (not options.is_a_glance or _is_in_a_glance(cell))
                    if not is_due and not (cell := replace(cell, only_replays=True)).kept:
                        continue
                    # A mode that a framework has no notion of shows only if it was asked for by name.
                    has_mode = options.modes or mode in backend.description.modes
                    if check.applies(cell) and has_mode and not _is_unclaimed(options, cell):
                        yield cell


def able_backend(subjects: Subjects) -> Backend:
    """One that binds every op and lacks nothing, so that cells can be listed with no framework. It is never started."""
    binding = Bound("", composed=False, forms=("method", "inplace", "out"), without=())
    ops = {subject.op: binding for subject in subjects}
    has = Description(
        name="any", lineage=(), version="", ops=ops, modes=MODES, lacks_dtypes=(), narrow_dtypes=dtypes.NARROW,
        has_gradients=True, has_layouts=True, transforms=TRANSFORMS, devices=("cpu",),
        settings={}, hardware={}, script_template=None, known_files={}, provider="",
    )  # fmt: skip
    return Backend("any:backend", "cpu", Options(), has)


def _is_in_a_glance(cell: Cell) -> bool:
    if not cell.is_of_an_op or cell.check.name not in GLANCE_CHECKS[cell.backend.description.is_thrifty]:
        return False
    return cell.dtype == cell.spec.model.dtypes.primary or (cell.check.name, cell.dtype) == ("values", "bfloat16")


def _is_unclaimed(options: Options, cell: Cell) -> bool:
    """With no waivers an unsupported cell fails the run, which a narrow dtype may do only if someone asked for it."""
    is_lacked = cell.dtype in dtypes.NARROW and not cell.backend.description.has_dtype(cell.dtype)
    return is_lacked and not (options.waivers or options.dtypes or cell.scope.is_primary)


def _modes(options: Options, subject: Subject, check: Check, dtype: str) -> tuple[str, ...]:
    """A compiler takes up to a second for each shape, so unless it is asked for it gets the cells that tell most."""
    is_telling = not isinstance(subject, Spec) or dtype in (subject.model.dtypes.primary, "bfloat16")
    is_compiled = options.level == "nightly" and check.is_compiled_nightly and is_telling
    modes = options.modes or (MODES if is_compiled else MODES[:1])
    return tuple(mode for mode in modes if (mode != "dynamic" or check.has_series) and check.suits(subject, mode))
