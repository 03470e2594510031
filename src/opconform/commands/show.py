"""`opconform show`."""

import inspect
import textwrap
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

import click
import numpy as np

from opconform.cases.case import Case, Level
from opconform.cases.label import Label
from opconform.cases.shape_classes import SHAPE_CLASSES
from opconform.console import harmless
from opconform.errors import UserError
from opconform.judge.answer import Result
from opconform.judge.bound import telling
from opconform.report.text import count
from opconform.run import options, plan
from opconform.run.cell import Cell
from opconform.spec.catalog import Catalog, Spec
from opconform.spec.kinds.base import Kind

WIDTH = 110
_RESULTS = {
    "same": "the input's dtype",
    "index": "int64 or int32",
    "real": "the real dtype of the input's precision",
    "complex": "the complex dtype of the input's precision",
    "accumulator": "the input's dtype, but integers in 64 bits",
}

CasesByCell = Mapping[Cell, list[Case]]


@click.command()
@click.argument("op")
@options.borrowed("specs")
@options.borrowed("checks")
@options.borrowed("dtypes", default="the op's primary dtype")
@options.borrowed("modes", default="eager")
@click.option("--level", default=options.Options.level, help="smoke, standard, nightly or huge (standard)")
def command(
    op: str,
    specs: tuple[Path, ...],
    checks: tuple[str, ...],
    dtypes: tuple[str, ...],
    modes: tuple[str, ...],
    level: Level,
) -> None:
    """Say what OP means, and with which cases it is tested. Needs no framework."""
    catalog = Catalog(specs)
    spec = catalog.find(op)
    level = options.FLAGS["level"].read(level)
    chosen = options.Options(ops=(spec.op,), checks=checks, modes=modes or ("eager",), level=level)
    subjects: plan.Subjects = {spec: plan.select(chosen, catalog)[spec]}  # a family may have the op's name too
    cells = list(plan.plan(chosen, subjects, [plan.able_backend(subjects)]))
    dtypes = dtypes or (cells[0].dtype if level == "huge" and cells else spec.model.dtypes.primary,)
    with np.errstate(all="ignore"):
        cases = {cell: _cases_of(cell) for cell in cells if cell.dtype in dtypes}
        sections = {
            f"{spec.op}, of the family {spec.family}": _meaning(spec),
            "Arguments, in the order in which a binding takes them": _arguments(spec),
            "Dtypes": _dtypes(spec),
            "Bound": _bound(spec, cases),
            f"Cases at the {chosen.level} level": _cells(cells, cases, dtypes),
            "Shape classes, with the fault that each is for": _faults(cases),
        }
        texts = (textwrap.indent("\n".join(lines), "  ") for lines in sections.values())
        click.echo(
            harmless("\n\n".join(f"{title}\n{text}" for title, text in zip(sections, texts, strict=True) if text))
        )


def _cases_of(cell: Cell) -> list[Case]:
    try:
        return [case for part in cell.check.parts(cell) for case in part.cases(cell)]
    except UserError:
        raise
    except Exception as error:  # a vendor's generator or reference may fail in any way
        raise UserError(f"cannot make the cases of {'/'.join(cell.key)}: {type(error).__name__}: {error}") from None


def _meaning(spec: Spec) -> Iterator[str]:
    yield from map(_wrapped, [spec.model.summary, *spec.model.semantics.splitlines()])
    yield from _table({"spec": str(spec.paths[0]), "reference": spec.model.reference})


def _arguments(spec: Spec) -> Iterator[str]:
    yield from _table({name: _described(kind) for name, kind in spec.model.args.items()})
    if spec.model.generator:
        yield f"The generator {spec.model.generator} makes some or all of them."


def _described(kind: Kind) -> str:
    keys = {key: value for key, value in kind if key in kind.model_fields_set}
    return "; ".join([keys.pop("kind"), *(f"{key}: {value}" for key, value in keys.items())])


def _dtypes(spec: Spec) -> Iterator[str]:
    model = spec.model
    lists = {
        "supported": model.dtypes.supported,
        "primary": [model.dtypes.primary],
        "must raise": model.dtypes.invalid,
        "unspecified": model.dtypes.unspecified,
    }
    yield from _table(
        {name: ", ".join(names) for name, names in lists.items()}
        | {"result": "; then ".join(_RESULTS.get(rule, rule) for rule in model.result)}
    )


def _bound(spec: Spec, cases: CasesByCell) -> Iterator[str]:
    yield _wrapped(f"Each element of the result must be right: {spec.model.accuracy}")
    if spec.model.gradient:
        yield f"Its derivatives are checked for {', '.join(spec.model.gradient)}."
    examples: dict[tuple[str, str], list[str]] = {}
    for cell, its_cases in cases.items():
        # The sweep starts with ordinary values, where a declared case may have only special ones.
        valid = (case for case in its_cases if isinstance(case.answer, Result) and not case.label.variants)
        if case := min(valid, key=lambda case: case.label.source != "swept", default=None):
            for tensor, lines in _worked_out(cell, case):
                examples.setdefault((tensor, cell.dtype), lines)
    for lines in examples.values():
        yield from lines


def _worked_out(cell: Cell, case: Case) -> Iterator[tuple[str, list[str]]]:
    """For each tensor that may have an error, how that adds up in its first element with a finite value."""
    for tensor, target in cell.check.targets(case).items():
        value = target.expected.value
        if target.allowed is not None and len(finite := np.argwhere(np.isfinite(value) & ~target.open)):
            index = tuple(map(int, finite[0]))
            allowed = np.broadcast_to(target.allowed, value.shape)[index]
            example = f"In {'/'.join((*cell.key, case.name))}, {tensor}{list(index) or ''}"
            heading = _wrapped(f"{example} is {value[index]:.6g}, and may be off by {allowed:.3g}:")
            yield tensor, [heading, *(f"  {term}" for term in telling(target.terms, index, value.shape))]


def _cells(cells: list[Cell], cases: CasesByCell, dtypes: tuple[str, ...]) -> Iterator[str]:
    if not cells:
        yield "The op has no cell in these checks at this level."
    for check in dict.fromkeys(cell.check for cell in cells):
        yield _wrapped(f"{check.name}: {(inspect.getdoc(check) or '').partition(chr(10) * 2)[0]}")
        own = [cell for cell in cells if cell.check is check]
        for cell in (cell for cell in own if cell in cases):
            yield f"  {cell.dtype}, {cell.mode}: {count(len(cases[cell]), 'case')}"
            yield from _table(_by_class([case.label for case in cases[cell]]), indent=4)
        if others := dict.fromkeys(cell.dtype for cell in own if cell.dtype not in dtypes):
            yield _wrapped(f"in other dtypes, which --dtype shows: {', '.join(others)}", "  ")
    yield _wrapped(
        "These are for a CPU backend with every derivative, vmap and layouts, whose binding has a method, an "
        "in-place and an `out=` form if the op admits them. The cases of the random search are not counted."
    )


def _by_class(labels: list[Label]) -> dict[str, str]:
    return {
        "declared": _counted(label.stem for label in labels if label.source == "declared"),
        "shape classes": _counted(label.shape_class for label in labels),
        "data classes": _counted(label.data_class for label in labels),
        "variants": _counted(variant.words for label in labels for variant in label.variants),
    }


def _faults(cases: CasesByCell) -> Iterator[str]:
    used = {case.label.shape_class for its_cases in cases.values() for case in its_cases}
    return _table({name: fault for name, fault in SHAPE_CLASSES.items() if name in used})


def _counted(names: Iterable[str]) -> str:
    return ", ".join(f"{name}({number})" for name, number in Counter(filter(None, names)).items())


def _table(rows: Mapping[str, str], indent: int = 0) -> Iterator[str]:
    """Without the rows that are empty."""
    rows = {name: text for name, text in rows.items() if text}
    width = max(map(len, rows), default=0)
    return (_wrapped(text, f"{' ' * indent}{name:{width}}  ") for name, text in rows.items())


def _wrapped(text: str, start: str = "") -> str:
    """No name or path is broken, so that it can be copied."""
    indent = " " * len(start)
    return textwrap.TextWrapper(WIDTH, start, indent, break_long_words=False, break_on_hyphens=False).fill(text)
