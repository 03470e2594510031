"""Which workloads a run has, and how its other options bear on them."""

from collections import Counter
from pathlib import Path

from opconform import dtypes
from opconform.errors import UserError
from opconform.results.records import WORKLOAD_CHECK
from opconform.run.options import Options
from opconform.spec.catalog import Catalog
from opconform.workloads.file import files_named
from opconform.workloads.plan import PARTS, Workloads, load


def workload_files(options: Options) -> list[Path]:
    return list(dict.fromkeys(path for name in options.workloads for path in files_named(name)))


def workloads_for(options: Options, catalog: Catalog) -> Workloads:
    """Those that are named; or else the stock ones, at the nightly level and where their check is named."""
    is_implied = WORKLOAD_CHECK in options.checks or (options.level == "nightly" and not options.checks)
    if not options.workloads and not is_implied:
        return Workloads()
    paths, targets, parts = workload_files(options) or files_named("*"), list[str | None]([None]), set(PARTS)
    if options.case:  # whose dtype need not be the one that its workload was recast to
        targets += dtypes.FLOAT
    elif options.workloads:
        targets, parts = _targets(options), _parts(options)
    workloads = load(paths, catalog, targets, parts)
    if not options.workloads and (options.ops or options.dtypes):
        workloads.records.clear()  # a few ops of each model make no verdict that anyone asked for
    elif not workloads.trials:
        raise UserError(_nothing_to_test(workloads))
    return workloads


def _targets(options: Options) -> list[str | None]:
    floats = [dtype for dtype in options.dtypes if dtype in dtypes.FLOAT]
    if options.dtypes and not floats:
        raise UserError(f"--dtype recasts a workload's floats, so it must be among {', '.join(dtypes.FLOAT)}")
    return [*floats] or [None]


def _parts(options: Options) -> set[str]:
    if others := [name for name in options.checks if name not in (WORKLOAD_CHECK, *PARTS)]:
        raise UserError(f"a workload has no {others[0]} check; with --workload, --check may be {' or '.join(PARTS)}")
    return set(PARTS) if WORKLOAD_CHECK in options.checks else set(options.checks or PARTS)


def _nothing_to_test(workloads: Workloads) -> str:
    counts: Counter[str] = Counter()
    for call in (call for workload in workloads.records.values() for call in workload.calls):
        why = call.uncovered or call.unjudged or ("not selected" if call.tests else "it computes nothing")
        counts[f"{call.op}: {why}"] += call.count
    lines = [f"  {count:,} of {what}" for what, count in counts.most_common()]
    return "\n".join([f"{', '.join(workloads.records)}: none of its {counts.total():,} calls can be tested", *lines])
