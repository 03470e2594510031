"""The goals of each group of programs: the patterns that must be reached, and the recipes that may reach them."""

import random
import zlib
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import product

from opconform.dtypes import row
from opconform.programs.fitting import CASTS
from opconform.programs.model import OVERWRITE
from opconform.programs.recipe import Recipe, Template
from opconform.programs.templates import chains, conditions, inverses, motifs, scalars, writes
from opconform.spec.catalog import Catalog

REWRITTEN = (
    "astype", "full", "reshape", "permute_dims", "expand_dims", "squeeze", "slice", "split", "flip", "roll", "pad",
    "concat", "stack", "broadcast_to", "tile", "repeat", "tril", "take", "scatter_add", "where", "negative", "abs",
    "sign", "relu", "clip", "square", "add", "subtract", "multiply", "divide", "floor_divide", "remainder", "maximum",
    "minimum", "greater", "sum", "mean", "max", "min", "argmax", "cumulative_sum", "matmul",
)  # fmt: skip
"""The ops that compilers rewrite most."""
WITH_ATTRIBUTES = (
    "astype", "reshape", "permute_dims", "moveaxis", "slice", "flip", "roll", "pad", "concat", "tile", "repeat", "tril",
    "triu", "diagonal", "take", "clip", "sum", "mean", "max", "cumulative_sum", "sort", "softmax",
)  # fmt: skip
_OF_ONE_TENSOR = ("negative", "abs", "sign", "relu", "square")  # and of nothing else
REDUCTIONS = ("sum", "max", "min", "mean", "prod")
SPARES = 3  # programs for one goal, of which the first that a backend can express is run
CANDIDATES = 8  # pairs of ops, for a goal that any of several would reach
_PER_SPARE, _PER_SEED = 100, 1000  # in a recipe's number


@dataclass(frozen=True)
class Goal:
    name: str
    recipes: Sequence[Recipe]


@dataclass(frozen=True)
class Sweep:
    """What one cell can be asked."""

    catalog: Catalog
    dtype: str
    ops: Mapping[str, tuple[str, ...]]  # those that the adapter binds, each with its forms
    seed: int
    depth: int  # by how much each goal's rounds are multiplied

    def has(self, op: str) -> bool:
        return op in self.ops and self.catalog[op].model.is_function

    def takes(self, op: str) -> bool:
        return self.has(op) and self.dtype in self.catalog[op].model.dtypes.supported

    def number(self, turn: int) -> int:
        return turn + _PER_SEED * abs(self.seed)

    def goals(self, template: Template, words: Iterable[Sequence[str]] = ((),), rounds: int = 1) -> Iterator[Goal]:
        for each, turn in product(words, range(rounds * self.depth)):
            if all(word in self.ops for word in each if word in self.catalog.paths):
                recipe = Recipe(template.__name__, tuple(each), self.number(turn))
                yield Goal(recipe.name, with_spares(recipe))

    def starting(self, *choices: Iterable[str]) -> Iterator[tuple[str, ...]]:
        """Each combination of ops whose first takes the cell's dtype."""
        return (ops for ops in product(*choices) if self.takes(ops[0]))


def with_spares(recipe: Recipe) -> list[Recipe]:
    return [replace(recipe, number=recipe.number + _PER_SPARE * spare) for spare in range(SPARES)]


def share_of(name: str) -> float:
    """Evenly spread from 0 to 1, for a level that runs only a share of the goals."""
    return zlib.crc32(name.encode()) / 2**32


def class_of(catalog: Catalog, op: str) -> str:
    """Its family, but for the ops that compilers treat apart from theirs."""
    spec = catalog[op]
    if op == "astype":
        return "cast"
    if spec.family == "shape" and spec.model.is_view_allowed:
        return "view"
    return "scan" if spec.family == "reduction" and "keepdims" not in spec.model.args else spec.family


def pairs(sweep: Sweep) -> Iterator[Goal]:
    """Two ops that only move elements do the same in every dtype, so they get the others only in the deeper sweep."""
    every = sweep.starting(REWRITTEN, [op for op in REWRITTEN if op != "full"])
    is_whole = sweep.dtype == "float32" or sweep.depth > 1
    copies = {op for op in REWRITTEN if not is_whole and sweep.catalog[op].model.accuracy.kind == "copied"}
    return sweep.goals(chains.chain, (pair for pair in every if not set(pair) <= copies))


def classes(sweep: Sweep) -> Iterator[Goal]:
    """An op starts a program only in the cell of its primary dtype."""
    catalog = sweep.catalog
    ops = [op for op in catalog.paths if sweep.has(op)]
    own = [op for op in ops if catalog[op].model.dtypes.primary == sweep.dtype]
    consumers = [op for op in ops if any(kind.kind.startswith("tensor") for kind in catalog[op].model.args.values())]
    producers = [op for op in ops if sweep.takes(op)]
    candidates: dict[str, list[tuple[str, str]]] = {}
    of = {op: class_of(catalog, op) for op in ops}
    for first, second in product(producers if sweep.dtype == "float32" else (), consumers):
        candidates.setdefault(f"{of[first]} into {of[second]}", []).append((first, second))
    candidates |= {f"{op} as a producer": [(op, other) for other in consumers] for op in own}
    candidates |= {f"{op} as a consumer": [(other, op) for other in producers] for op in own if op in consumers}
    for (name, choices), turn in product(candidates.items(), range(sweep.depth)):
        chosen = random.Random(f"{name} {sweep.number(turn)}").sample(choices, min(CANDIDATES, len(choices)))
        yield Goal(name + f" ({turn + 1})" * bool(turn), [Recipe("chain", ops, sweep.number(turn)) for ops in chosen])


def rewrites(sweep: Sweep) -> Iterator[Goal]:
    with_attributes = [(op,) for op in WITH_ATTRIBUTES if sweep.takes(op)]
    yield from sweep.goals(chains.chain, (each * 2 for each in with_attributes), rounds=4)
    yield from sweep.goals(chains.fork, with_attributes, rounds=3)
    yield from sweep.goals(chains.fork, sweep.starting(sorted({*REWRITTEN} - {*WITH_ATTRIBUTES, *_OF_ONE_TENSOR})))
    yield from sweep.goals(chains.swapped, sweep.starting(("subtract", "divide", "remainder", "greater", "matmul")))
    yield from sweep.goals(chains.chain, (pair for pair in inverses.UNDONE if sweep.takes(pair[0])))
    yield from sweep.goals(inverses.undone, (two for two in inverses.UNDONE_BY_OPERAND if sweep.takes(two[0])), 3)
    for template in inverses.OF_NO_WORDS:
        yield from sweep.goals(template, rounds=6)
    others = [dtype for dtype in CASTS if dtype != sweep.dtype]
    yield from sweep.goals(inverses.cast_and_back, product(others, dict.fromkeys([sweep.dtype, "int64", "float64"])))
    if sweep.dtype in ("int32", "int64"):
        readers = ("add", "multiply", "floor_divide", "abs", "greater", "maximum", "sum", "max", "cumulative_sum")
        yield from sweep.goals(inverses.wrapped_then, product(("int8", "uint8", "int16"), readers), rounds=2)
    yield from sweep.goals(inverses.spread_and_reduce, sweep.starting(REDUCTIONS), rounds=3)
    yield from sweep.goals(inverses.reduce_twice, sweep.starting(REDUCTIONS[:4], REDUCTIONS[:4]))
    yield from sweep.goals(conditions.scaled_then, sweep.starting(("multiply", "divide"), conditions.ORDER_READERS))
    yield from sweep.goals(conditions.negated, sweep.starting(conditions.COMPARISONS))
    yield from sweep.goals(conditions.reduced_cube, sweep.starting(REDUCTIONS))
    yield from sweep.goals(conditions.biased, product(conditions.BIASES, ("first", "last")))
    if sweep.dtype == "float32":
        yield from sweep.goals(conditions.truncated, sweep.starting(conditions.BEFORE_A_CAST))
    inner = ("max", "relu", "abs", "cumulative_sum", "sort", "pad", "tril", "floor_divide")
    yield from sweep.goals(inverses.around, sweep.starting(("negative", "flip", "permute_dims"), inner))


def reuse(sweep: Sweep) -> Iterator[Goal]:
    producers = ("add", "multiply", "negative", "sin", "permute_dims", "sum")
    yield from sweep.goals(chains.reused, sweep.starting(producers, ("add", "multiply", "matmul")))
    ops = ("flip", "roll", "permute_dims", "cumulative_sum", "max", "relu", "softmax", "tanh", "sort", "tril")
    yield from sweep.goals(chains.residual, sweep.starting(ops))


def matched(sweep: Sweep) -> Iterator[Goal]:
    for template in motifs.OF_ANY_NUMBERS:
        yield from sweep.goals(template, rounds=8)
    if row(sweep.dtype).is_float:
        for template in motifs.OF_FLOATS:
            yield from sweep.goals(template, rounds=8 if template is motifs.attention else 4)
        yield from sweep.goals(motifs.dense, product(motifs.ACTIVATIONS), rounds=3)
        yield from sweep.goals(motifs.conv_and_norm, product(motifs.ACTIVATIONS[:3]), rounds=3)


def shapes(sweep: Sweep) -> Iterator[Goal]:
    lengths = product(("", "1", "2"), "14", "13", "15")
    yield from sweep.goals(motifs.product, (["".join(each)] for each in lengths))
    if sweep.dtype not in ("float32", "int32"):
        return
    for name, shape in motifs.ODD_SHAPES.items():
        axes = [str(axis) for axis in range(len(shape))]
        yield from sweep.goals(motifs.fused_reduction, product([name], ["multiply"], ["sum"], axes))
        others = product([name], ("subtract", "square"), ("sum", "max"), (axes[0], axes[-1]))
        yield from sweep.goals(motifs.fused_reduction, others if sweep.dtype == "float32" else ())
    fused = [("permute_dims", "add"), ("matmul", "sum"), ("concat", "max"), ("pad", "sum"), ("add", "cumulative_sum")]
    fused += [("slice", "multiply"), ("add", "argmax"), ("abs", "matmul")]
    yield from sweep.goals(motifs.chain_in, ((name, *ops) for name in list(motifs.ODD_SHAPES)[:5] for ops in fused))


def shared_numbers(sweep: Sweep) -> Iterator[Goal]:
    """Arithmetic is what compilers are best able to keep a number variable for, so each use meets it on both sides."""
    arithmetic = scalars.ARITHMETIC if sweep.depth > 1 else scalars.ARITHMETIC[:2]
    pairs = [*product(arithmetic, scalars.USES), *product(scalars.USES, arithmetic[:1])]
    once = replace(sweep, depth=1)  # another round would differ only in its data
    yield from once.goals(scalars.shared, dict.fromkeys(pairs))
    yield from once.goals(scalars.parting, product(arithmetic, ("multiply", "add", "ceiling")))


def memory(sweep: Sweep) -> Iterator[Goal]:
    views, when, which = writes.VIEW_KINDS, ("inside", "later"), ("source", "copy")
    yield from sweep.goals(writes.written, product(views, writes.WRITES))
    yield from sweep.goals(writes.written_twice, product(list(views)[2:7], list(views)[2:7]))
    yield from sweep.goals(writes.copied_then_written, product(list(views)[:5], writes.WRITES[:3], which, which))
    yield from sweep.goals(writes.kept, product(filter(sweep.takes, writes.COPIES), which, when))
    yield from sweep.goals(writes.twins, product(when))
    updates = product(writes.SELF_UPDATES, (OVERWRITE, "add"), ("scaled", "copied"), ("input", "own"))
    yield from sweep.goals(writes.updated_from_itself, updates)
    yield from sweep.goals(writes.aliased, product(list(views)[1:]))
    in_place = (op for op, forms in sweep.ops.items() if "inplace" in forms and op in sweep.catalog.paths)
    yield from sweep.goals(writes.in_place, sweep.starting(sorted(in_place)))
    ops = ("scatter", "scatter_add", "index_put", "masked_fill", "where", "tril", "cumulative_sum", "concat", "matmul")
    yield from sweep.goals(writes.result_kept, sweep.starting(ops))


GoalsOf = Callable[[Sweep], Iterable[Goal]]
