"""What a run was asked for and has no cell for, in sentences for the user."""

from collections.abc import Iterator

from opconform import dtypes
from opconform.run.cell import Cell
from opconform.run.options import Options
from opconform.spec.catalog import Spec

NAMED = 12  # ops in one sentence; a narrow --dtype leaves out most of the catalogue


def omissions(options: Options, specs: list[Spec], cells: list[Cell]) -> Iterator[str]:
    if narrow := _narrow(options.dtypes):
        yield f"--dtype: {narrow}"
    planned = {cell.subject.op for cell in cells}
    without_cells = []
    for spec in specs:
        yield from _narrow_in(spec)
        if set(spec.model.dtypes.supported) <= set(dtypes.NARROW):
            yield str(spec.complaint(("dtypes", "supported"), f"{spec.op} is not tested, since it has no other dtype"))
        elif spec.op not in planned:
            without_cells.append(spec)
    if without_cells and cells:
        # The user's own specs come last in the catalogue, and matter most.
        names = [spec.op for spec in without_cells[-NAMED:]]
        more = f" and {len(without_cells) - NAMED} more" if without_cells[NAMED:] else ""
        yield f"no cell for {', '.join(names)}{more}: none has a binding and these checks and dtypes at this level"


def _narrow_in(spec: Spec) -> Iterator[str]:
    model = spec.model
    lists: dict[tuple[str, ...], tuple[str, ...]] = {("dtypes", key): names for key, names in model.dtypes}
    lists |= {("cases", name, "dtypes"): case.dtypes for name, case in model.cases.items()}
    for location, names in lists.items():
        if narrow := _narrow(names):
            yield str(spec.complaint(location, narrow))


def _narrow(names: tuple[str, ...]) -> str | None:
    narrow = [name for name in names if name in dtypes.NARROW]
    return f"nothing runs in {' or '.join(narrow)}; a narrow dtype can only be the target of a cast" if narrow else None
