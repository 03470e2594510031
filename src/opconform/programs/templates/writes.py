"""Programs that write into tensors, and through views of them."""

from collections.abc import Callable
from contextlib import suppress

from opconform.draw import Unfit
from opconform.programs.builder import Builder
from opconform.programs.model import OVERWRITE, Ref
from opconform.programs.templates.chains import Outputs
from opconform.programs.templates.inverses import WHOLE, along

Change = Callable[[Builder, Ref], Ref]
SHAPES = ((4, 36), (6, 19), (18, 18))  # rows long enough for a vector loop and its tail
VIEW_KINDS: dict[str, Change] = {
    "itself": lambda b, x: x,
    "whole": lambda b, x: b("slice", x, b.pick(((0, None, None), WHOLE), ((0, b[x].shape[0], 1),), (WHOLE,))),
    "rows": lambda b, x: along(b, x, 0, b.pick((1, None, None), (1, 3, None), (None, None, 2))),
    "columns": lambda b, x: along(b, x, -1, b.pick((1, None, None), (None, -2, None), (1, None, 2), (None, None, 3))),
    "transposed": lambda b, x: b("permute_dims", x, (1, 0)),
    "diagonal": lambda b, x: b("diagonal", x, b.pick(0, 1, -1), 0, 1),
    "part": lambda b, x: b.pick(*b.each("split", x, 2, 0)),
    "row": lambda b, x: b.pick(*b.each("unstack", along(b, x, 0, (None, 3, None)), 0)),
    "reshaped": lambda b, x: b("reshape", x, b.pick((-1,), (-1, 2), (2, -1))),
    "expanded": lambda b, x: b("expand_dims", x, b.pick(0, 1)),
}
WRITES = (OVERWRITE, "add", "multiply", "negative")
# Each gives a new tensor with the values of the old, and so is one that a compiler would like to leave out.
COPIES: dict[str, Change] = {
    "add": lambda b, x: b("add", x, 0),
    "subtract": lambda b, x: b("subtract", x, 0),
    "multiply": lambda b, x: b("multiply", x, 1),
    "divide": lambda b, x: b("divide", x, 1),
    "negative": lambda b, x: b("negative", b("negative", x)),
    "maximum": lambda b, x: b("maximum", x, x),
    "concat": lambda b, x: b("concat", [x], 0),
    "tile": lambda b, x: b("tile", x, (1,) * len(b[x].shape)),
    "pad": lambda b, x: b("pad", x, ((0, 0),) * len(b[x].shape), "constant", 0),
    "roll": lambda b, x: b("roll", x, 0, 0),
}
# A part of a tensor, and what it is updated from.
SELF_UPDATES: dict[str, Callable[[Builder, Ref], tuple[Ref, Ref]]] = {
    "transposed": lambda b, x: (x, b("permute_dims", x, (1, 0))),
    "next_row": lambda b, x: (along(b, x, 0, (1, None, None)), along(b, x, 0, (None, -1, None))),
    "next_column": lambda b, x: (along(b, x, 1, (1, None, None)), along(b, x, 1, (None, -1, None))),
    "last_column": lambda b, x: (along(b, x, 1, (None, -1, None)), along(b, x, 1, (1, None, None))),
    "interleaved": lambda b, x: (along(b, x, 1, (0, None, 2)), along(b, x, 1, (1, None, 2))),
    "flipped": lambda b, x: (x, b("flip", x, b.pick(0, 1))),
    "rolled": lambda b, x: (x, b("roll", x, b.pick(1, -1), b.pick(0, 1))),
    "first_row": lambda b, x: (x, b("broadcast_to", along(b, x, 0, (None, 1, None)), b.shape)),
    "reduced": lambda b, x: (x, b("broadcast_to", b("max", x, b.pick(0, 1), True), b.shape)),
    "product": lambda b, x: (x, b("matmul", x, b.like(x))),
}


def _buffer(b: Builder) -> Ref:
    """An input, or a tensor of the program's own."""
    return b.tensor() if b.chance(0.6) else b("add", b.tensor(), b.tensor())


def _write(b: Builder, how: str, target: Ref, values: Ref | None = None) -> None:
    if how == OVERWRITE:
        b.overwrite(target, values or b.like(target))
    elif how == "negative":
        b.in_place(how, target)
    else:
        b.in_place(how, target, values or b.pick(2, 3, b.like(target)))


def _read(b: Builder, x: Ref) -> Ref:
    if b.chance(0.3):
        return b("max", x, b.pick(0, -1), False)
    return b("multiply", VIEW_KINDS[b.pick("itself", "itself", "transposed", "columns")](b, x), 2)


def written(b: Builder, view: str, write: str) -> Outputs:
    """A read, a write through a view, and another read."""
    b.shape = b.pick(*SHAPES)
    x = _buffer(b)
    before = _read(b, x)
    _write(b, write, VIEW_KINDS[view](b, x))
    return [before, _read(b, x), *[x] * b.chance(0.5)]


def written_twice(b: Builder, first: str, second: str) -> Outputs:
    """Through two views that are both taken beforehand."""
    b.shape = b.pick(*SHAPES)
    x = _buffer(b)
    views = [VIEW_KINDS[view](b, x) for view in (first, second)]
    for view, write in zip(views, b.shuffled(WRITES), strict=False):
        _write(b, write, view)
    return [x, b("multiply", views[0], 2)]


def copied_then_written(b: Builder, view: str, write: str, which: str, first: str) -> Outputs:
    """One input is copied into another, and then either changes.

    Compilers put off the writes to inputs until the end, and then make them in the order in which they met the inputs.
    """
    b.shape = b.pick(*SHAPES)
    inputs = {role: b.tensor() for role in dict.fromkeys([first, "source", "copy"])}
    views = {role: VIEW_KINDS[view](b, x) for role, x in inputs.items()}
    b.overwrite(views["copy"], views["source"])
    _write(b, write, b.pick(inputs[which], inputs[which], views[which]))
    return []


def kept(b: Builder, copy: str, which: str, when: str) -> Outputs:
    """A copy and its source are two tensors, in the program and after it."""
    b.shape = b.pick(*SHAPES)
    x = _buffer(b)
    y = COPIES[copy](b, x)
    target = x if which == "source" else y
    if when == "later":
        b.overwrite(target, b.like(target), is_later=True)
    else:
        _write(b, b.pick(*WRITES), target)
    return [x, y]


def twins(b: Builder, when: str) -> Outputs:
    """Two equal results are two tensors."""
    x, op = b.tensor(), b.pick("negative", "abs", "square")
    first, second = b(op, x), b(op, x)
    b.overwrite(first, b.like(first), is_later=when == "later")
    return [first, second]


def updated_from_itself(b: Builder, source: str, write: str, through: str, whose: str) -> Outputs:
    """The update is a tensor of its own, but a compiler may fuse it into the write, or leave out the copy."""
    b.shape = b.pick((18, 18), (36, 36))
    x = b.tensor() if whose == "input" else b("add", b.tensor(), b.tensor())
    target, update = SELF_UPDATES[source](b, x)
    _write(b, write, target, b("multiply", update, 2) if through == "scaled" else COPIES["concat"](b, update))
    return [x]


def aliased(b: Builder, view: str) -> Outputs:
    """An output that is a view still is one after the call."""
    b.shape = b.pick(*SHAPES)
    x = _buffer(b)
    part = VIEW_KINDS[view](b, x)
    target = b.pick(x, part)
    b.overwrite(target, b.like(target), is_later=True)
    return [x, part]


def in_place(b: Builder, op: str) -> Outputs:
    """Any op's in-place form, on a view, and then another write to what was copied out of it."""
    b.shape = b.pick(*SHAPES)
    x = _buffer(b)
    before = _read(b, x)
    b.apply_in_place(op, VIEW_KINDS[b.pick("itself", "itself", "rows", "columns", "transposed")](b, x))
    after = COPIES["concat"](b, x)
    if b.chance(0.5):
        _write(b, b.pick(*WRITES), x)
    return [before, after]


def result_kept(b: Builder, op: str) -> Outputs:
    """A compiler may compute an op in the buffer of its operand, if that is overwritten anyway."""
    results = b.start(op)
    _write(b, b.pick(*WRITES), next(iter(b.steps[0].operands.values())))
    return list(results)


def scramble(b: Builder, *writes: str) -> Outputs:
    """Writes between random views of two tensors, with reads in between."""
    b.shape = (18, 18)
    buffers, reads = [_buffer(b), b.tensor()], []
    for write in writes:
        with suppress(Unfit):
            view = VIEW_KINDS[b.pick(*VIEW_KINDS)]
            target, source = b.shuffled([view(b, x) for x in b.shuffled(buffers)])
            _write(b, write, target, source if b.chance(0.6) else None)
            reads += [_read(b, b.pick(*buffers))] if b.chance(0.3) else []
    return [*reads, buffers[0]]


TEMPLATES = (
    written, written_twice, copied_then_written, kept, twins, updated_from_itself, aliased, in_place, result_kept,
    scramble,
)  # fmt: skip
