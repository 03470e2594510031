"""A program, as plain data."""

import hashlib
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from opconform.arguments import Args, leaves, substitute
from opconform.dtypes import Array, Shape

OVERWRITE = "overwrite"
"""The one step that is no op of the catalogue: the adapter's `overwrite(tensor, values)`."""
VIEWS = frozenset(
    {"slice", "permute_dims", "moveaxis", "diagonal", "expand_dims", "squeeze", "split", "unstack", "reshape"}
)
"""The ops that a program may write through, if the adapter counts them among its `view_ops`."""
_SHAPES = ("shape", "sizes", "normalized_shape")  # the attributes that repeat a tensor's lengths
Resize = Callable[[Shape], Shape]


class Ref(str):
    """The name of a tensor: an input, or the result of a step."""

    __slots__ = ()


@dataclass(frozen=True)
class Step:
    op: str
    dtype: str  # as a case of the op would have it
    args: Args  # in the spec's order, with a `Ref` for each tensor
    results: tuple[Ref, ...] = ()  # none if it writes into its first argument instead
    keywords: Args = field(default_factory=dict)  # the defaults of those among `args`
    scalar: str = ""  # the tensor argument that is given as a Python number
    is_sequence: bool = False  # whether the op returns a list, even of one tensor
    is_later: bool = False  # whether it is a write that the caller makes, once the program has returned

    @property
    def operands(self) -> dict[str, Ref]:
        return dict(leaves(self.args, Ref))

    @property
    def target(self) -> Ref | None:
        return None if self.results else next(iter(self.operands.values()))

    @property
    def form(self) -> str | None:
        """Of its binding."""
        return "inplace" if self.target and self.op != OVERWRITE else None

    @property
    def word(self) -> str:
        """As in a pattern."""
        return f"{self.op}_" if self.form else self.op

    def resized(self, resize: Resize) -> "Step":
        """For inputs whose shapes have changed in this way."""
        shapes = {name: resize(it) for name, it in self.args.items() if name in _SHAPES and isinstance(it, tuple)}
        return replace(self, args=self.args | shapes)

    def renamed(self, names: Mapping[Ref, Ref]) -> "Step":
        operands = {name: names.get(ref, ref) for name, ref in self.operands.items()}
        results = tuple(names.get(ref, ref) for ref in self.results)
        return replace(self, args=substitute(self.args, operands), results=results)


@dataclass(frozen=True, eq=False)
class Program:
    inputs: dict[Ref, Array]
    steps: tuple[Step, ...]
    outputs: tuple[Ref, ...]

    @cached_property
    def id(self) -> str:
        """Equal for equal programs, in any process."""
        arrays = [(ref, x.dtype.name, x.shape, x.tobytes()) for ref, x in self.inputs.items()]
        return hashlib.blake2b(repr((arrays, self.steps, self.outputs)).encode(), digest_size=6).hexdigest()

    @property
    def refs(self) -> tuple[Ref, ...]:
        """The inputs, and then the result of each step."""
        return (*self.inputs, *(ref for step in self.steps for ref in step.results))

    @property
    def judged(self) -> tuple[Ref, ...]:
        """The tensors that are read once the call is over."""
        return (*self.outputs, *self.inputs)

    @property
    def writes(self) -> bool:
        return any(step.target for step in self.steps)

    @property
    def pairs(self) -> Iterator[tuple[str, str]]:
        """Each producer with each of its consumers. A cast between the two does not part them."""
        producers: dict[Ref, set[str]] = {}
        for step in self.steps:
            before = {op for ref in step.operands.values() for op in producers.get(ref, ())}
            yield from ((op, step.op) for op in before)
            producers |= dict.fromkeys(step.results, {step.op} | (before if step.op == "astype" else set()))

    def renamed(self, names: Mapping[Ref, Ref]) -> "Program":
        inputs = {names.get(ref, ref): array for ref, array in self.inputs.items()}
        outputs = tuple(names.get(ref, ref) for ref in self.outputs)
        return Program(inputs, tuple(step.renamed(names) for step in self.steps), outputs)

    def pruned(self) -> "Program":
        """Without what neither an output nor a write needs, and with its tensors numbered in order."""
        needed, steps = set(self.outputs), list[Step]()
        for step in reversed(self.steps):
            if step.target or needed & set(step.results):
                needed.update(step.operands.values())
                steps.insert(0, step)
        inputs = {ref: array for ref, array in self.inputs.items() if ref in needed}
        kept = Program(inputs, tuple(steps), tuple(ref for ref in dict.fromkeys(self.outputs) if ref not in inputs))
        return kept.renamed(_numbered("x", inputs) | _numbered("v", (ref for step in steps for ref in step.results)))


def _numbered(letter: str, refs: Iterable[Ref]) -> dict[Ref, Ref]:
    return {ref: Ref(f"{letter}{number}") for number, ref in enumerate(refs)}


def merged(programs: Sequence[Program]) -> Program:
    """One program that does what all of them do, and so takes one compilation."""
    if len(programs) == 1:
        return programs[0]
    parts = []
    for number, program in enumerate(programs):
        parts.append(program.renamed({ref: Ref(f"{ref}_{number}") for ref in program.refs}))
    steps = sorted((step for part in parts for step in part.steps), key=lambda step: step.is_later)
    inputs = {ref: array for part in parts for ref, array in part.inputs.items()}
    return Program(inputs, tuple(steps), tuple(ref for part in parts for ref in part.outputs))
