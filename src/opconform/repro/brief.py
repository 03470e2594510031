"""Writes the script of a case that is one call, or one derivative or batch of it, as a maintainer would write it.

What differs among frameworks is in the macros of an adapter's `brief.jinja`.
"""

import re
import textwrap
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import jinja2
import numpy as np

from opconform import dtypes
from opconform.arguments import leaves, tensors
from opconform.cases.case import Case
from opconform.dtypes import Array, DType, Shape
from opconform.judge.answer import Rejection, Result
from opconform.judge.problem import Problem
from opconform.layouts import LAYOUTS
from opconform.repro import literals
from opconform.repro.assertions import Outputs, assertions, deadline, judged
from opconform.repro.parts import STANDARD, uses
from opconform.worker.one_call import OneCall
from opconform.worker.request import Request

_ALIASES = {"numpy": "np"}


def macros_in(file: Path) -> Any:
    environment = jinja2.Environment(undefined=jinja2.StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    environment.globals["listed"] = _listed
    return environment.from_string(file.read_text(encoding="utf-8")).module


def names_in(request: Request, macros: Any) -> dict[str, str]:
    """The source of each tensor and dtype of the call."""
    types = {name: str(macros.dtype(str(dtype))).strip() for name, dtype in leaves(request.passed, DType)}
    return {name: str(literals.variable(name)) for name in tensors(request.passed)} | types


def _listed(names: Sequence[object]) -> str:
    """One alone, or several in a list."""
    return f"[{', '.join(map(str, names))}]" if len(names) != 1 else str(names[0])


@dataclass(frozen=True)
class _Tensor:
    """A new tensor, for the macro that makes it: from `fill`, from `values`, or else from `array`."""

    data: Array

    @property
    def dtype(self) -> str:
        return dtypes.name_of(self.data.dtype)

    @property
    def shape(self) -> Shape:
        return self.data.shape

    @property
    def array(self) -> str:
        return literals.array(self.data)

    @property
    def is_rounded(self) -> bool:
        """Whether `array` is in float32, since NumPy lacks the dtype."""
        return self.dtype in literals.NOT_IN_NUMPY

    @property
    def bits(self) -> str:
        """Of a narrow dtype, as uint8, for a framework that could otherwise only make it by a cast."""
        return literals.array(self.data.view(np.uint8)) if dtypes.row(self.dtype).is_narrow else ""

    @property
    def fill(self) -> str:
        is_filled = self._is_ordinary and self.data.size > 3 and literals.is_constant(self.data)
        return literals.number(self.data.ravel()[0]) if is_filled else ""

    @property
    def values(self) -> str:
        text = literals.nested(self.data) if self._is_ordinary and 0 < self.data.size <= 50 else ""
        return text if len(text) <= min(len(self.array), 150) else ""

    @property
    def _is_ordinary(self) -> bool:
        """On their way from Python's numbers, frameworks may flush a subnormal, drop a sign or overflow."""
        wide = dtypes.widen(self.data)
        parts = (wide.real, wide.imag) if wide.dtype.kind == "c" else (wide.astype(float),)
        is_signed = any((np.signbit(part) & ~(part < 0)).any() for part in parts)
        is_vast = dtypes.row(self.dtype).is_integer and (np.abs(parts[0]) >= 2**31).any()
        return not (self.bits or is_signed or is_vast or dtypes.is_subnormal(self.data).any())


class Brief(Outputs):
    def __init__(self, macros: Any, request: Request, call: OneCall, case: Case, problem: Problem) -> None:
        assert request.scripted
        self._macros, self._request, self._asked = macros, request, request.scripted
        self._call, self._case, self._problem = call, case, problem
        self._names = [str(literals.variable(name)) for name in tensors(request.passed)]
        self._wrt = [str(literals.variable(name)) for name in self._asked.wrt]
        self._position, _ = judged(case, problem, bool(self._wrt))
        self._is_sequence = call.is_sequence or (isinstance(case.answer, Result) and len(case.answer.targets) > 1)
        self._written = {"inplace": self._names[:1], "out": self._names[-1:]}.get(request.form or "")

    def script(self, title: Sequence[str], device: str, threads: int | None, returned: list[Array]) -> str:
        needs = self._call.needs
        setup = _lines(self._macros.setup(device, threads))
        setup += _lines(getattr(self._macros, "before_a_crash", "")) if self._problem.symptom == "crash" else []
        steps = [*self._inputs(), *deadline(self._problem), *self._computation()]
        steps += assertions(self._case, self._problem, bool(self._wrt), self, returned)
        aliases: dict[str, str] = _ALIASES | self._macros.aliases
        body = _aliased("\n".join([*setup, *steps]), aliases)
        definitions = "".join(f"\n{definition}\n" for definition in needs.definitions)
        wanted = {f"import {module}" for module in (*STANDARD, self._macros.package) if uses(body, module)}
        wanted |= {f"import {module} as {alias}" for module, alias in aliases.items() if uses(body, alias)}
        # A binding that was copied as it is needs its own imports, unless an alias has taken the place of one.
        wanted |= {line for line in needs.imports if uses(definitions + body, line.split()[-1])}
        imports = [*needs.prelude, *sorted(wanted - set(needs.prelude))]
        head = "\n".join([*(f"# {line}" for line in title), *imports])
        return re.sub(r"\n{3,}", "\n\n", f"{head}\n{definitions}\n{body}\n")

    def tensor(self, position: int) -> str:
        if self._wrt:
            return "tangent" if self._asked.way.startswith("forward") else "grad"
        out = self._written[0] if self._written else f"out[{position}]" if self._is_sequence else "out"
        return f"{out}[{self._asked.place}]" if self._asked.axes else out

    def all(self) -> str:
        if not self._is_sequence or self._wrt:
            return f"[{self.tensor(0)}]"
        return f"[batch[{self._asked.place}] for batch in out]" if self._asked.axes else "out"

    def to_numpy(self, tensor: str, dtype: str) -> str:
        return str(self._macros.to_numpy(tensor, dtype in literals.NOT_IN_NUMPY)).strip()

    def element(self, tensor: str, dtype: str, index: Shape) -> str:
        if own := getattr(self._macros, "element", None):
            return str(own(tensor, index)).strip()
        return super().element(tensor, dtype, index)

    def _inputs(self) -> Iterator[str]:
        layouts, asked = self._request.layouts, self._asked
        for name, array in tensors(self._request.passed).items():
            yield self._input(literals.variable(name), array, layouts.get(name))
        places = [f"cotangent {output}" for output in asked.outputs] if asked.way == "reverse" else []
        for at, (name, array) in enumerate(zip(self._seeds, asked.seeds, strict=True)):
            yield self._input(name, array, layouts.get(places[at]) if places else None)
        yield from map(self._input, self._directions, asked.second_seeds)

    def _input(self, name: str, array: Array, layout: str | None = None) -> str:
        base, view = LAYOUTS[layout].build(array) if layout else (array, None)
        made = str(self._macros.tensor(_Tensor(base))).strip()
        if view and view.index:
            parts = (":".join(str(it or "") for it in (part.start, part.stop, part.step)) for part in view.index)
            return f"{name} = {made}[{', '.join(part.removesuffix(':') for part in parts)}]"
        return "\n".join(_lines(self._macros.view(name, made, view))) if view else _wrapped(f"{name} = {made}")

    @property
    def _seeds(self) -> list[str]:
        return _numbered("g" if self._asked.way.endswith("reverse") else "v", len(self._asked.seeds))

    @property
    def _directions(self) -> list[str]:
        return _numbered("w", len(self._asked.second_seeds))

    def _computation(self) -> Iterator[str]:
        way, mode, is_jitted = self._asked.way, self._request.mode, self._call.is_jitted
        lines, result = self._forward()
        if mode != "eager" or is_jitted or (lines and way):
            parameters = ", ".join(self._names)
            decorator = _lines(self._macros.decorator(mode, is_jitted))
            yield from ("", *decorator, f"def f({parameters}):", *_indented([*lines, f"return {result}"]), "")
            lines, result = [], f"f({parameters})"
        macro = getattr(self._macros, way.replace("-", "_") or "plain")
        steps = [*lines, *_lines(macro(self._context(result)))]
        if not isinstance(self._case.answer, Rejection):
            yield from steps
            return
        yield from (
            "try:",
            *_indented(steps),
            "except Exception as error:",
            '    print("refused, as it must be:", error)',
        )
        yield from ("else:", '    raise AssertionError("an invalid call returned a result")')

    def _forward(self) -> tuple[list[str], str]:
        """Of a derivative: only the outputs that have one, with the squares of those whose signs are free."""
        *lines, result = (re.sub(r"'([^'\"\\]*)'", r'"\1"', it) for it in (*self._call.lines, self._call.expression))
        asked = self._asked
        if not self._wrt or not self._is_sequence:
            return lines, result
        square = "abs(out[{0}]) * abs(out[{0}])" if dtypes.row(self._case.dtype).is_complex else "out[{0}] * out[{0}]"
        parts = [(square if at in asked.squared else "out[{0}]").format(at) for at in asked.outputs]
        if not parts[1:] and not asked.squared:
            return lines, f"({result})[{asked.outputs[0]}]" if result[-1] != ")" else f"{result}[{asked.outputs[0]}]"
        return [*lines, f"out = {result}"], _listed(parts)

    def _context(self, result: str) -> dict[str, Any]:
        """What the macros for the ways of calling get."""
        mismatch, request = self._problem.mismatch, self._request

        def function_of(names: Sequence[str]) -> str:
            is_whole = result == f"{(callee := result.partition('(')[0])}({', '.join(names)})" and callee[:1] != "("
            is_free = callee.partition(".")[0] not in self._names
            return callee if is_whole and is_free else f"lambda {', '.join(names)}: {result}"

        return {
            "call": result,
            "function_of": function_of,
            "mode": request.mode,
            "tensors": self._names,
            "wrt": self._wrt,
            "seeds": self._seeds,
            "directions": self._directions,
            "outputs": len(self._asked.outputs),
            "position": self._position,
            "axes": self._asked.axes,
            "is_sequence": self._is_sequence,
            "is_complex": any(x.dtype.kind == "c" for x in (*tensors(request.args).values(), *self._asked.seeds)),
            "is_missing": bool(mismatch and "none was returned" in mismatch.label),
            "twice": bool(mismatch and "two backward" in mismatch.label),
            "is_written": bool(self._written),
        }


def _numbered(stem: str, count: int) -> list[str]:
    return [f"{stem}{at}" for at in range(count)] if count != 1 else [stem]


def _lines(text: object) -> list[str]:
    return str(text).strip("\n").splitlines()


def _indented(lines: Sequence[str]) -> list[str]:
    return [textwrap.indent(line, "    ") for line in lines]


def _wrapped(line: str) -> str:
    """After commas, which in a line that makes a tensor are all inside brackets."""
    joined = re.sub("(?<!,) ", "\0", line)
    lines = textwrap.wrap(joined, 120, subsequent_indent="    ", break_long_words=False, break_on_hyphens=False)
    return "\n".join(lines).replace("\0", " ")


def _aliased(text: str, aliases: Mapping[str, str]) -> str:
    for module, alias in aliases.items():
        text = re.sub(rf"(?<![\w.]){re.escape(module)}\.", f"{alias}.", text)
    return text
