"""A `torch.compile` backend that runs the graph's ATen ops one by one, and offers each to a rewrite."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

import torch
from torch import fx
from torch.fx.experimental.proxy_tensor import make_fx

POINTWISE = ("add", "sub", "mul", "div", "neg", "abs", "relu", "clamp", "maximum", "minimum", "pow")
REDUCTIONS = ("sum", "amax", "amin", "mean")


@dataclass
class Node:
    """One op of the graph, as a rewrite sees it. An input or a constant is a node with no `op`."""

    op: str = ""
    value: Any = None  # of an op that writes, only once it has run
    operands: Sequence["Node"] = ()
    args: Sequence[Any] = ()
    kwargs: dict[str, Any] = field(default_factory=dict)
    target: Any = None
    readers: Sequence[str] = ()  # their ops, or `output`
    earlier: Sequence["Node"] = ()
    memory: dict[str, Any] = field(default_factory=dict)  # kept from one call of the function to the next
    at_the_end: list[Callable[[], object]] = field(default_factory=list)

    def __getitem__(self, position: int) -> "Node":
        """What gave that argument. The items of a list count as arguments."""
        return self.operands[position] if position < len(self.operands) else Node()

    def again(self, *first: Any) -> Any:
        """The same op, with other leading arguments."""
        return self.target(*first, *self.args[len(first) :], **self.kwargs)

    def follows(self, *ops: str) -> bool:
        """Whether it is the last of these ops, each of which is the first operand of the next."""
        return not ops or (self.op in ops[-1].split("|") and self[0].follows(*ops[:-1]))

    @property
    def writes(self) -> bool:
        return self.op.endswith("_")

    @property
    def number(self) -> Any:
        """Its second argument, if that is a Python number."""
        return self.args[1] if self.args[1:] and isinstance(self.args[1], int | float) else None


Rewrite = Callable[[Node], Any]
"""Gives the tensor that is to stand for the node's, or None where it does not apply."""


class Backend:
    """The rewrite applies as a graph runs, so a new one takes effect in the functions that are compiled already."""

    def __init__(self) -> None:
        self._rewrite: Rewrite = lambda _: None
        self._memory: dict[str, dict[str, Any]] = {}
        self._applied = 0

    def plant(self, rewrite: Rewrite) -> int:
        applied, self._applied, self._rewrite, self._memory = self._applied, 0, rewrite, {}
        return applied

    def __call__(self, graph: Callable[..., Any], _: object) -> Callable[..., Any]:
        def run(*inputs: Any) -> Any:
            copies = [each.clone() if isinstance(each, torch.Tensor) else each for each in inputs]
            return self._run(make_fx(graph, _error_on_data_dependent_ops=False)(*copies), inputs)

        return run

    def _run(self, module: fx.GraphModule, inputs: Sequence[Any]) -> Any:
        nodes: dict[fx.Node, Node] = {}
        given, at_the_end = iter(inputs), list[Callable[[], object]]()
        for each in module.graph.nodes:
            args, kwargs = fx.node.map_arg((each.args, each.kwargs), lambda operand: nodes[operand].value)
            readers = ["output" if reader.op == "output" else _name(reader) for reader in each.users]
            if each.op == "output":
                for late in at_the_end:
                    late()
                return args[0]
            if each.op != "call_function":
                value = next(given) if each.op == "placeholder" else getattr(module, each.target)
                nodes[each] = Node(value=value, readers=readers)
                continue
            items = [item for arg in each.args for item in (arg if isinstance(arg, list) else [arg])]
            operands = [nodes[item] if isinstance(item, fx.Node) else Node(value=item) for item in items]
            memory, earlier = self._memory.setdefault(each.name, {}), list(nodes.values())
            node = Node(_name(each), None, operands, args, kwargs, each.target, readers, earlier, memory, at_the_end)
            node.value = self._value(node)
            nodes[each] = node

    def _value(self, node: Node) -> Any:
        """A rewrite applies only where it keeps the shape, so that nothing but its values can give it away."""
        node.value = None if node.writes else node.again()
        with suppress(RuntimeError, IndexError):  # its operands do not fit
            new = self._rewrite(node)
            if new is not None and (node.writes or new.shape == node.value.shape):
                self._applied += 1
                return new
        return node.again() if node.writes else node.value


def _name(node: fx.Node) -> str:
    return str(getattr(node.target, "__name__", "")).partition(".")[0]
