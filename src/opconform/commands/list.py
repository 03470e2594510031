"""`opconform list`."""

from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from opconform import registry, source
from opconform.console import harmless
from opconform.run import options
from opconform.selection import select_ops
from opconform.spec.files import spec_files, stock_folder


@click.command()
@options.borrowed("frameworks", default="the four stock adapters")
@options.borrowed("ops")
@options.borrowed("specs")
@click.option("--device", default="cpu", help="The device on which to load a plug-in.")
@click.option(
    "--cases", is_flag=True, help="List the id and the arguments of each case of the ops. Needs no framework."
)
@options.borrowed("checks", default="with --cases: all")
@options.borrowed("dtypes", default="with --cases: all")
@options.borrowed("modes", default="with --cases: eager")
@click.option("--level", default="standard", help="With --cases: smoke, standard, nightly or huge (standard)")
@click.option("--seed", default=0, help="With --cases: seeds the values (0)")
@click.option("--coverage", is_flag=True, help="Compare with the Array API and, through torch, its Core ATen ops.")
def command(
    frameworks: tuple[str, ...],
    ops: tuple[str, ...],
    specs: tuple[Path, ...],
    device: str,
    cases: bool,
    level: str,
    coverage: bool,
    **selection: Any,
) -> None:
    """List the ops, and which frameworks bind them; or the ops' cases."""
    if cases:
        from opconform.oracle.listing import case_lines

        chosen = options.Options(frameworks, (device,), ops, specs=specs, level=options.FLAGS["level"].read(level))
        for line in case_lines(replace(chosen, **selection)):
            click.echo(harmless(line))
        return
    families = _families(specs)
    ops = tuple(select_ops(ops, families))
    if coverage:
        _print_coverage(specs, list(ops))
        return
    names = frameworks or registry.STOCK
    bound = [_bound_ops(name, device, specs) for name in names]
    words = {None: "-", False: "native", True: "composed"}
    rows = [["op", "family", *names]]
    rows += [[op, families[op], *(words[has.get(op)] for has in bound)] for op in ops]
    rows += [[f"{len(ops)} ops", "", *(str(sum(op in has for op in ops)) for has in bound)]]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        click.echo("  ".join(map(str.ljust, row, widths)).rstrip())


def _print_coverage(folders: tuple[Path, ...], ops: list[str]) -> None:
    from opconform.run import coverage
    from opconform.spec.catalog import Catalog

    def show(title: str, covering: coverage.OpsByOutsideName, excused: tuple[str, ...] = ()) -> None:
        covered, others = (
            [name for name, by in covering.items() if by],
            [name for name, by in covering.items() if not by],
        )
        click.echo(f"{title}: {len(covered)} of {len(covering)} covered")
        lists = {
            "covered": covered,
            "left out, since they compute nothing": [name for name in others if name in excused],
            "not covered": [name for name in others if name not in excused],
        }
        for label, names in lists.items():
            if names:
                click.echo(click.wrap_text(f"{label}: {', '.join(names)}", 100, "  ", "    "))

    show(f"Array API {coverage.ARRAY_API_VERSION}", coverage.array_api(ops))
    show("Core ATen, as dispatched by the cases", coverage.core_aten(Catalog(folders), ops), coverage.COMPUTING_NOTHING)


def _families(folders: tuple[Path, ...]) -> dict[str, str]:
    if not folders:
        return {path.stem: path.parent.name for path in spec_files(stock_folder("specs"))}
    from opconform.spec.catalog import Catalog

    return Catalog(folders).families


def _replaced(folders: tuple[Path, ...]) -> set[str]:
    if not folders:
        return set()
    from opconform.spec.catalog import Catalog

    return Catalog(folders).replaced


def _bound_ops(name: str, device: str, folders: tuple[Path, ...]) -> dict[str, bool]:
    """A stock adapter is read, since its framework is slow to load and may be missing; any other is asked."""
    if name in registry.STOCK:
        bound = source.bound_ops(stock_folder("adapters") / name / "ops")
        return {op: bound[op] for op in bound.keys() - _replaced(folders)}
    from opconform.run.backend import Backend

    backend = Backend(name, device, options.Options(specs=folders))
    try:
        return {op: bound.composed for op, bound in backend.description.ops.items()}
    finally:
        backend.stop()
