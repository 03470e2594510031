"""Shapes with lengths that a compiler is not told, for the dynamic mode."""

from collections.abc import Sequence
from dataclasses import dataclass

from opconform.dtypes import Shape


@dataclass(frozen=True)
class Unknown:
    """A length that changes between calls. Those of one name are equal in every call."""

    name: str
    least: int = 1  # of its values other than 0


OpenShape = tuple[int | Unknown, ...]


def open_shapes(calls: Sequence[Sequence[Shape]]) -> tuple[OpenShape, ...]:
    """For each tensor, what its shapes in all the calls have in common."""
    unknowns: dict[Shape, Unknown] = {}

    def common(lengths: Shape) -> int | Unknown:
        if len(set(lengths)) == 1:
            return lengths[0]
        return unknowns.setdefault(lengths, Unknown(f"n{len(unknowns)}", min(filter(None, lengths))))

    return tuple(tuple(map(common, zip(*shapes, strict=True))) for shapes in zip(*calls, strict=True))


def with_none(shape: OpenShape) -> list[int | None]:
    """As frameworks write it that have no names for lengths."""
    return [None if isinstance(length, Unknown) else length for length in shape]
