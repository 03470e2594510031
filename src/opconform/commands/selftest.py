"""`opconform selftest`."""

from fnmatch import fnmatchcase

import click

from opconform.errors import Exit, UserError, unknown
from opconform.results.records import Level
from opconform.run.options import Options, borrowed
from opconform.selection import select_ops, split_lists

PROGRAMS = "programs"  # stands among the ops for the rewrites of a compiler
QUICK_OPS = ("add", "exp", "softmax", "layer_norm", "batch_norm", "take", "argsort")
QUICK_FOR = {"astype": "narrow-", "argmax": "32-bit-"}  # further ops, each only for the kernels that are named so


@click.command()
@borrowed("ops")
@click.option("--fault", "faults", multiple=True, metavar="LIST", help="Names or globs of planted kernels (all).")
@click.option("--seed", "seeds", multiple=True, metavar="LIST", help="Each is a run of its own (0).")
@click.option(
    "--quick",
    is_flag=True,
    help=f"Without --op, only {', '.join(QUICK_OPS)}, and in part {' and '.join(QUICK_FOR)}.",
)
@click.option(
    "--thrifty", is_flag=True, help="Only the cases that a backend gets which compiles each shape, as JAX does."
)
@click.option(
    "--level",
    type=click.Choice(["standard", "huge"]),
    default="standard",
    help="With huge, only the faults of 32-bit indexing, at their full size (standard).",
)
def command(
    ops: tuple[str, ...], faults: tuple[str, ...], seeds: tuple[str, ...], quick: bool, thrifty: bool, level: Level
) -> None:
    """Plant faults in torch's kernels and in a compiler, and show which case catches each; right kernels must pass.

    Exits with 1 if a fault survives or a right kernel fails.
    """
    from opconform.selftest.kernels import KERNELS
    from opconform.selftest.programs import try_rewrites
    from opconform.selftest.rewrites import REWRITES
    from opconform.selftest.score import Score, try_op
    from opconform.selftest.trial import PlantedBackend
    from opconform.spec.catalog import Catalog

    catalog = Catalog()
    chosen = select_ops(ops or ((*QUICK_OPS, *QUICK_FOR) if quick else ()), catalog.families | {PROGRAMS: PROGRAMS})
    named = _matching(split_lists("--fault", faults), [*KERNELS, *REWRITES])
    rewrites = [REWRITES[name] for name in named if name in REWRITES and PROGRAMS in chosen and level != "huge"]
    chosen = [op for op in chosen if op != PROGRAMS]
    kernels = [KERNELS[name] for name in named if name in KERNELS and chosen]
    kernels = [kernel for kernel in kernels if level != "huge" or kernel.check == "huge"]
    runs = [Options(level=level, seed=_seed(text)) for text in dict.fromkeys(split_lists("--seed", seeds) or ["0"])]
    score, backend = Score([*kernels, *rewrites]), PlantedBackend(Options(), thrifty)
    try:
        for op in chosen if kernels else ():
            prefix = QUICK_FOR.get(op, "") if quick and not ops else ""
            planted = [kernel for kernel in kernels if kernel.name.startswith(prefix)]
            for options in runs:
                outcomes = try_op(catalog[op], planted, backend, options)
                if backend.gave_up:
                    raise UserError(f"torch {backend.gave_up}")
                click.echo("\n".join(score.add(f"{op}, seed {options.seed}", outcomes)))
    finally:
        backend.stop()
    for options in runs if rewrites else ():
        outcomes = try_rewrites(catalog, rewrites, options.seed)
        click.echo("\n".join(score.add(f"{PROGRAMS}, seed {options.seed}", outcomes)))
    click.echo("\n".join(score.summary()))
    raise SystemExit(Exit.NEW_FINDING if score.has_failures else Exit.NOTHING_TESTED if score.is_empty else Exit.OK)


def _matching(globs: tuple[str, ...], names: list[str]) -> list[str]:
    for glob in globs:
        if not any(fnmatchcase(name, glob.lower()) for name in names):
            raise UserError(unknown("fault", glob, names))
    return [name for name in names if any(fnmatchcase(name, glob.lower()) for glob in globs or ("*",))]


def _seed(text: str) -> int:
    try:
        return int(text)
    except ValueError:
        raise UserError(f"--seed={text}: expected whole numbers, as in 0,1,2") from None
