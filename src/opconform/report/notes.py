"""All that must be said of a column, in the words that every format uses."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from opconform.report.status import Tally, Tone
from opconform.report.text import count, some
from opconform.results.column import SUPERSEDED, Column, LeftOut
from opconform.results.records import GLANCE_CHECKS, JUDGED, CellResult, Finding, Run, Selection

START_CLEAN = "after a mend, start clean with a new --build=TEXT or another --report-dir"


class Note(NamedTuple):
    text: str
    tone: Tone | None = None  # None for a plain fact
    brief: str = ""  # the same in a few words, if it qualifies the score


def coverage(column: Column) -> Iterator[Note]:
    if column.cells:
        yield from selected(_runs(column))
    yield from _beyond_the_budget(list(column.cells.values()))
    yield from files_left_out(column)


def _beyond_the_budget(cells: list[CellResult]) -> Iterator[Note]:
    ran = [cell for cell in cells if cell.verdict != "not-run"]
    if not (left := [cell for cell in cells if cell.is_out_of_time]):
        return
    untouched = sorted({cell.op for cell in left} - {cell.op for cell in ran})
    parts = [f"all of {count(len(untouched), 'op')} ({some(untouched, 8)})"] if untouched else []
    planned = Counter(cell.check for cell in cells)
    by_check = Counter(cell.check for cell in left)
    parts += [", ".join(f"{number:,} of {planned[check]:,} in {check}" for check, number in by_check.items())]
    brief = f"--budget left out {len(left):,} of {count(len(cells), 'cell')}"
    yield Note(f"{brief}, which --resume would run: {'; '.join(parts)}", "known", brief)


def files_left_out(column: Column) -> Iterator[Note]:
    reasons: dict[str, list[LeftOut]] = defaultdict(list)
    for file in column.left_out:
        if file.why != SUPERSEDED:
            reasons[file.why].append(file)
    for why, files in reasons.items():
        failing = sum(file.failing for file in files)
        hidden = f"; not shown: {count(failing, 'cell')} with new findings" if failing else ""
        yield Note(f"left out {some([file.path.name for file in files], 2)}: {why}{hidden}", "known")
    if seeds := sorted({source.run.seed for source in column.sources} - {column.run.seed}):
        yield Note(f"of the runs with seed {', '.join(map(str, seeds))}, only the failing cells are shown", "known")


def selected(runs: list[Run]) -> Iterator[Note]:
    """What the runs of one column, oldest first, set out to test."""
    chosen = [(run, run.selection) for run in runs if run.selection]
    if not chosen:
        return
    subjects = {key[0] for run in runs for key in run.planned}
    programs = {name for run in runs for name, op in run.ops.items() if op.family == "programs"} & subjects
    ops = sorted(subjects - programs)
    catalogue, levels = chosen[-1][1].catalogue, list(dict.fromkeys(run.level for run in runs))
    # What one run left out of an op is not missing if another ran that op whole.
    whole = {key[0] for run, selection in chosen if not _cuts([selection]) for key in run.planned}
    cuts = _cuts([selection for run, selection in chosen if any(key[0] not in whole for key in run.planned)])
    share = f"{len(ops):,} of {count(catalogue, 'op')}"
    if len(ops) < catalogue:
        cuts.insert(0, f"every op but {some(ops, 8)}" if ops else "every single op")
    deep = {key for run in runs if run.level != "smoke" for key in run.planned}
    if shallow := {key for run in runs for key in run.planned} - deep:
        cuts.append("all but the declared cases" + (f" of {count(len(shallow), 'cell')}" if deep else ""))
    if only_huge := set(ops) - {key[0] for run in runs if run.level != "huge" for key in run.planned}:
        cuts.append("every check but huge" + (f" of {count(len(only_huge), 'op')}" if levels[1:] else ""))
    brief = f"partial run: {share}" if cuts else ""
    also = f" and {count(len(programs), 'group')} of programs" * bool(programs)
    yield Note(f"covers {share} in the catalogue{also}, at the {' and '.join(levels)} level", brief=brief)
    if cuts:
        yield Note(f"left out: {'; '.join(cuts)}", "known")
    if any(selection.thrifty and not selection.glance for _, selection in chosen):
        yield Note("thrifty: the backend compiles each shape, so the standard level leaves some to the nightly one")
    for default in dict.fromkeys(default for _, selection in chosen for default in selection.defaults):
        yield Note(f"defaults from {default}")


def unshown_failures(own: Column | None, folder: Column) -> Iterator[Note]:
    """What a run's summary must add, where the report of its folder is worse than the run."""
    shown = {key for key, cell in own.cells.items() if cell.new_findings} if own else set()
    cells = [cell for key, cell in folder.cells.items() if cell.new_findings and key not in shown]
    if cells:
        flaky = sum(cell.is_flaky for cell in cells)
        what = f"the report folder holds {count(len(cells), 'failing cell')} that this run did not show"
        yield Note(f"{what}{f' ({flaky:,} flaky)' if flaky else ''}: {_ops(cells)}; {START_CLEAN}", "new")


def remarks(column: Column, tally: Tally) -> Iterator[Note]:
    run, cells = column.run, column.cells.values()
    if tally.total > tally.tones["absent"] and not tally.judged:
        yield Note("nothing was judged, so there is no score", "new", "nothing judged")
    yield from _lasting_failures(cells)
    yield from _against_baseline(cells)
    if run.build or run.provider:
        build = f"build: {', '.join(filter(None, [run.build, run.provider]))}"
        yield Note(build, brief=build if run.build or not run.provider.startswith("opconform ") else "")
    terms = [f"precision profile: {run.profile}"] if run.profile else []
    terms += [] if run.waivers else ["known entries off (--no-waivers)"]
    yield from (Note(term, "known", term) for term in terms)
    if any(each.fallback_checked is False for each in _runs(column)):
        text = "CPU fallback was not checked: work that the device left to the CPU would pass"
        yield Note(text, "known", "CPU fallback not checked")
    yield from _borrowed_references(column)
    applied = {finding.known for cell in cells for finding in cell.findings}
    broad = {name for cell in cells for name in cell.blankets} | applied
    if blankets := sorted(name for name, entry in run.known.items() if entry.blanket and name in broad):
        brief = count(len(blankets), "blanket waiver")
        yield Note(f"{brief}, under which a wrong kernel would go unseen: {some(blankets, 12)}", "known", brief)
    if partly := [cell for cell in cells if is_partly_supported(cell)]:
        brief = f"{count(len(partly), 'cell')} partly supported"
        failing = len(partly) - tally.tones["partial"]
        also = f" ({failing:,} of them with findings too)" if failing else ""
        yield Note(f"{brief}{also}: {_refused(partly)}", "partial", brief)
    eager = {cell.op for cell in cells if cell.mode == "eager" and cell.verdict in JUDGED}
    if jitted := sorted(name for name, op in run.ops.items() if op.jitted and name in eager):
        yield Note(f"{count(len(jitted), 'binding')} jitted in the eager mode too: {some(jitted, 4)}")
    is_compiled = any(cell.mode in ("compiled", "dynamic") and cell.verdict in JUDGED for cell in cells)
    if is_compiled and (compiler := run.settings.get("compiler")):
        yield Note(f"compiler: {compiler}", brief=f"compiler: {compiler.partition(':')[0]}")
    if run.expired:
        yield Note(f"expired known entries, which cover nothing now: {some(run.expired, 12)}", "known")
    if column.end and column.end.stale:
        yield Note(f"notice: stale known entries, which matched nothing: {some(column.end.stale, 12)}", "known")


def is_partly_supported(cell: CellResult) -> bool:
    """A cell with findings keeps their verdict, and may have had cases refused as well."""
    return cell.verdict == "partial" or (cell.verdict in JUDGED and bool(cell.refused))


def refusals(cells: list[CellResult], most: int | None = None) -> list[str]:
    """A line for the partly supported cells of an op whose refused cases share the same."""
    groups: dict[tuple[str, str], list[CellResult]] = defaultdict(list)
    for cell in cells:
        groups[cell.op, cell.refused or cell.note].append(cell)
    lines = []
    for (op, shared), group in groups.items():
        places = (some(list(dict.fromkeys(cell.key[part] for cell in group)), 3) for part in (1, 2, 3))
        lines.append(f"{op} ({' · '.join(places)}): {_refused(group)}" + (f": {shared}" if shared else ""))
    rest = len(lines) - (most or len(lines))
    return [*lines[:most], f"and {rest:,} more, in the report"] if rest > 0 else lines


def provenance(finding: Finding) -> str:
    if finding.flaky:
        return "flaky: it failed, and then passed on the same build"
    return "from an earlier run: no later one is known to have judged all of its cases" if finding.carried else ""


def _lasting_failures(cells: Iterable[CellResult]) -> Iterator[Note]:
    flaky = [cell for cell in cells if cell.is_flaky]
    carried = [cell for cell in cells if not cell.is_flaky and any(finding.carried for finding in cell.new_findings)]
    if flaky:
        brief = count(len(flaky), "flaky cell")
        yield Note(f"{brief}, which failed and then passed on this build: {_ops(flaky)}; {START_CLEAN}", "new", brief)
    if carried:
        what = f"{count(len(carried), 'cell')} failed in an earlier run, in cases that were not all run again"
        yield Note(f"{what}: {_ops(carried)}; {START_CLEAN}", "new")


def _against_baseline(cells: Iterable[CellResult]) -> Iterator[Note]:
    if old := [cell for cell in cells if cell.worse == "" and cell.new_findings]:
        yield Note(f"held against a baseline, in which {count(len(old), 'cell')} failed as they do here", "known")
    if lost := [cell for cell in cells if cell.has_lost_a_kernel]:
        brief = f"{count(len(lost), 'cell')} lost a kernel"
        yield Note(f"{brief} that the baseline has: {_ops(lost)}", "new", brief)


def _borrowed_references(column: Column) -> Iterator[Note]:
    ops, shown = column.run.ops, {cell.op for cell in column.cells.values()}
    if borrowed := sorted(name for name, op in ops.items() if op.borrowed_from and name in shown):
        brief = f"reference not independent for {count(len(borrowed), 'op')}"
        listed = some([f"{name} ({ops[name].borrowed_from})" for name in borrowed], 8)
        yield Note(f"{brief}, where a framework's function said what is right: {listed}", "known", brief)


def _runs(column: Column) -> list[Run]:
    return [source.run for source in column.sources if source.run.seed == column.run.seed] or [column.run]


def _cuts(selections: list[Selection]) -> list[str]:
    cuts = []
    for what in ("check", "dtype", "mode"):
        names = list(dict.fromkeys(name for selection in selections for name in getattr(selection, f"{what}s")))
        if names:
            cuts.append(f"every {what} but {', '.join(names)}")
    if glances := [selection for selection in selections if selection.glance]:
        cuts.append(f"every check but {', '.join(GLANCE_CHECKS[all(glance.thrifty for glance in glances)])}")
        cuts.append("every dtype but each op's primary one, and bfloat16 in values")
    by_pytest = (
        f"{count(s.deselected, 'cell')} deselected by {s.filters or 'pytest'}" for s in selections if s.deselected
    )
    return [*cuts, *dict.fromkeys(by_pytest)]


def _refused(cells: list[CellResult]) -> str:
    refused = sum(cell.counts.get("unsupported", 0) for cell in cells)
    return f"{refused:,} of {count(sum(cell.cases for cell in cells), 'case')} refused as unsupported"


def _ops(cells: list[CellResult]) -> str:
    return some(sorted({cell.op for cell in cells}), 6)
