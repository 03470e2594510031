"""Which cells a run consists of."""

import zlib
from collections.abc import Iterator
from dataclasses import dataclass

from opconform import dtypes
from opconform.results.records import CellKey
from opconform.run.backend import Backend
from opconform.run.options import CHECKS, MODES, Options
from opconform.spec.catalog import Spec


@dataclass(frozen=True, eq=False)
class Planned:
    backend: Backend
    spec: Spec
    check: str
    dtype: str
    mode: str

    @property
    def key(self) -> CellKey:
        return self.spec.op, self.check, self.dtype, self.mode

    @property
    def id(self) -> str:
        return "-".join((self.backend.name, self.backend.device, *self.key))

    @property
    def lacking(self) -> str | None:
        """What the adapter declares that it lacks for this cell."""
        has = self.backend.description
        lacks = {
            f"no binding for {self.spec.op}": self.spec.op not in has.ops,
            f"no {self.dtype}": self.dtype in has.lacks_dtypes,
            f"no {self.mode} mode": self.mode not in has.modes,
            "no gradients": self.check == "gradients" and not has.has_gradients,
        }
        return next((what for what, lacked in lacks.items() if lacked), None)

    def is_in_shard(self, index: int, count: int) -> bool:
        """By op, so that a shard generates no case that another does."""
        return zlib.crc32(self.spec.op.encode()) % count == index - 1


def plan(options: Options, specs: list[Spec], backends: list[Backend]) -> Iterator[Planned]:
    """In an order that keeps together the cells which share their cases."""
    for spec in specs:
        for check in options.checks or CHECKS:
            for dtype in _dtypes(spec, check, smoke=options.level == "smoke"):
                for mode in _modes(options, spec, check, dtype) if dtype in (options.dtypes or dtypes.ALL) else ():
                    cells = (Planned(backend, spec, check, dtype, mode) for backend in backends)
                    # A mode that a framework has no notion of shows only if it was asked for by name.
                    yield from (
                        cell
                        for cell in cells
                        if _applies(cell) and (options.modes or mode in cell.backend.description.modes)
                    )


def _modes(options: Options, spec: Spec, check: str, dtype: str) -> tuple[str, ...]:
    """A compiler takes up to a second for each shape, so unless it is asked for it gets the cells that tell most."""
    is_telling = check not in ("layouts", "forms") and dtype in (spec.model.dtypes.primary, "bfloat16")
    return options.modes or (MODES if options.level == "nightly" and is_telling else MODES[:1])


def _dtypes(spec: Spec, check: str, smoke: bool) -> list[str]:
    model = spec.model
    cases = [
        case
        for case in model.cases.values()
        if bool(case.raises) == (check == "errors")
        and (check == "values" or not case.unspecified)
        and (case.level == "smoke" or not smoke)
    ]
    chosen = {dtype for case in cases for dtype in model.dtypes_of(case)}
    if not smoke and check == "errors":
        chosen |= {*model.dtypes.invalid, *model.dtypes.unspecified}
        chosen |= set() if "invalid-argument" in model.lacks else {model.dtypes.primary}
    elif not smoke:
        chosen |= set(model.dtypes.supported)
    if check == "gradients":
        chosen &= set(model.gradient_dtypes)
    return [dtype for dtype in dtypes.ALL if dtype in chosen]


def argument_forms(spec: Spec) -> set[str]:
    return {f"{name}-as-{form}" for name, kind in spec.model.args.items() for form in kind.forms if form != "tuple"}


def _applies(cell: Planned) -> bool:
    has = cell.backend.description
    bound = has.ops.get(cell.spec.op)
    if bound is None:
        return cell.check == "values" and not has.is_kernel_library
    match cell.check:
        case "errors":
            return not bound.composed
        case "forms":
            return not bound.composed and bool(bound.forms or argument_forms(cell.spec) - set(bound.without))
        case "layouts":
            return has.has_layouts and any(kind.kind.startswith("tensor") for kind in cell.spec.model.args.values())
        case "devices":
            return cell.backend.device != "cpu" and "cpu" in has.devices and not has.is_kernel_library
    return True
