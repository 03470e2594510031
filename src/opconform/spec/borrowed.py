"""A borrowed reference: a function of a framework, which a private spec names as `torch:module.function`."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal, Protocol

from opconform.arguments import Args
from opconform.dtypes import Array

FRAMEWORKS = ("torch", "jax")


@dataclass(frozen=True)
class Derivative:
    """Which product with the Jacobian is wanted."""

    way: Literal["reverse", "forward"]
    wrt: tuple[str, ...]  # tensors
    outputs: tuple[int, ...]
    seeds: Sequence[Array]  # a cotangent for each of `outputs`, or a tangent for each of `wrt`


class NoForwardRule(Exception):
    """The framework cannot take the function's derivative in forward mode."""


class BorrowedReference(Protocol):
    """Only a worker may import the function, so this stands for it. Where `derivative` is None, outputs are meant."""

    def __call__(self, **wide_args: Any) -> Any:
        """As any reference."""

    def load(self) -> str:
        """Imports the function, or says why not. Returns the framework's name and version."""

    def exact(self, wide_args: Args, derivative: Derivative | None = None) -> list[Array]:
        """In float64."""

    def own_errors(self, args: Args, derivative: Derivative | None = None) -> list[Array]:
        """By how much the function is off in each element, when it runs in the dtypes that the arguments have."""

    def jumps(self, wide_args: Args, derivative: Derivative) -> list[Array]:
        """By how much a derivative differs just beside the inputs, as it does at a kink."""
