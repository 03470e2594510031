"""Changes to the numbers of a call, and to the lists that hold them."""

import math
from collections.abc import Callable, Iterator
from functools import partial
from itertools import combinations
from typing import Any

from opconform.arguments import Args
from opconform.cases.derived.change import Change, How
from opconform.cases.traits import is_axis
from opconform.spec.model import SpecModel

REACH = 16  # from a valid value, within which an end of the legal range is sought
HUGE = {
    "2^31-1": 2**31 - 1, "2^31": 2**31, "2^32": 2**32, "2^62": 2**62, "2^63-1": 2**63 - 1, "2^63": 2**63,
    "-2^31": -(2**31), "-2^63": -(2**63),
}  # fmt: skip
# Twice each, the sum or the product wraps around in 32 bits or in 64.
OVERFLOWING = ("2^31-1", "2^31", "2^32", "2^62", "2^63-1", "-2^63")
EXTREME = {"0": 0.0, "-1": -1.0, "2^63": 2.0**63, "inf": math.inf, "nan": math.nan}


def number_changes(model: SpecModel, args: Args, accepts: Callable[[Args], bool]) -> Iterator[Change]:
    names = [name for name, value in args.items() if _flat(value) and not _is_element(model, args, name)]
    names = [name for name in names if model.args[name].kind != "seed"]
    for name in names:
        yield from _alone(args, name, accepts)
        yield from _together(args, name)
        # Where -1 and -2 are left open, the spec may name a lower number that is not.
        if type(lowest := model.args[name].invalid.get("negative")) is int and lowest < -2:
            yield Change(name, "negative", str(lowest), args | {name: lowest})
    for first, second in combinations((name for name in names if not is_axis(model, name)), 2):
        for word in ("2^32", "2^63-1"):
            both = _with(_with(args, first, {-1: HUGE[word]}), second, {-1: HUGE[word]})
            yield Change(first, "overflow", f"{word},{second}:{word}", both)
    for name, value in args.items():
        if isinstance(value, float) and not model.elementwise and not _is_element(model, args, name):
            yield from (Change(name, "extreme", word, args | {name: number}) for word, number in EXTREME.items())


def list_changes(args: Args) -> Iterator[Change]:
    """A list of numbers, or of tensors. One that changes alone is then unequal to the others."""
    for name, items in args.items():
        if isinstance(items, tuple | list) and items:
            for detail, changed in {
                "none": items[:0],
                "shorter": items[:-1],
                "longer": type(items)([*items, items[-1]]),
            }.items():
                yield Change(name, "list-length", detail, args | {name: changed})
            if isinstance(items, tuple):
                more = (1,) if isinstance(items[-1], int) else items[-1:]
                yield Change(name, "list-length", "much-longer", args | {name: items + more * 9})
            if isinstance(items, tuple) and items[1:]:
                yield Change(name, "repeated", "first", args | {name: items[:-1] + items[:1]})


def _alone(args: Args, name: str, accepts: Callable[[Args], bool]) -> Iterator[Change]:
    """The last number of a list gets every value. Kernels check its others with the same code, or forget to."""

    def is_legal(at: int, value: int) -> bool:
        return accepts(_with(args, name, {at: value}))

    numbers = _flat(args[name])
    for at, number in enumerate(numbers):
        is_last = at == len(numbers) - 1
        if 0 < at < len(numbers) - 3:
            continue
        values: list[tuple[How, str, int]] = [("zero", "0", 0), ("negative", "-1", -1), ("negative", "-2", -2)]
        values += [("huge", word, HUGE[word]) for word in (HUGE if is_last else ["2^63-1"])]
        if is_last:
            values.append(("huge", "2^32+valid", 2**32 + number))  # which is valid again once cut to 32 bits
        if is_last or not at:
            for word, step in (("high", 1), ("low", -1)):
                end = _end_of_range(partial(is_legal, at), number, step)
                values += [] if end is None else [("at-the-limit", word, end), ("past-the-limit", word, end + step)]
        place = "" if len(numbers) == 1 else f"{at - len(numbers) if at else 0}:"
        yield from (Change(name, how, place + word, _with(args, name, {at: value})) for how, word, value in values)


def _end_of_range(accepts: Callable[[int], bool], valid: int, step: int) -> int | None:
    """A valid value whose neighbour in this direction is not."""
    if not accepts(valid + step):
        return valid
    valid, invalid = valid + step, valid + REACH * step
    if accepts(invalid):
        return None
    while abs(invalid - valid) > 1:
        middle = (valid + invalid) // 2
        valid, invalid = (middle, invalid) if accepts(middle) else (valid, middle)
    return valid


def _together(args: Args, name: str) -> Iterator[Change]:
    value, numbers = args[name], _flat(args[name])
    if isinstance(value, tuple) and value == tuple(numbers):
        yield Change(name, "overflow", "same-sum", args | {name: (*value, 2**63 - 1, 2**63 - 1, 2)})
        for bits in (32, 64):
            wrapping = (*value[:-2], *_factors_that_wrap(math.prod(value[-2:]), bits))
            yield Change(name, "overflow", f"same-product-in-{bits}-bits", args | {name: wrapping})
    if len(numbers) < 2:
        return
    first, second = numbers[-2:]
    pairs: list[tuple[How, str, int, int]] = [
        ("zero", "0,0", 0, 0),
        ("negative", "-1,-1", -1, -1),
        ("negative", "-1,0", -1, 0),
        ("negative", "same-product", -first, -second),
        ("negative", "same-sum", first + second + 2, -2),
        ("overflow", "same-sum-in-32-bits", first + 2**31, second + 2**31),
        *(("overflow", f"{word},{word}", HUGE[word], HUGE[word]) for word in OVERFLOWING),
    ]
    yield from (Change(name, how, word, _with(args, name, {-2: a, -1: b})) for how, word, a, b in pairs)
    if len(numbers) > 2:
        for word in ("2^31", "2^63-1"):
            last = dict.fromkeys(range(-min(len(numbers), 4), 0), HUGE[word])
            yield Change(name, "overflow", f"each:{word}", _with(args, name, last))


def _factors_that_wrap(product: int, bits: int) -> tuple[int, int]:
    """Two large numbers that a signed integer of so many bits holds, and whose product it takes for `product`."""
    modulus = 2**bits
    odd = range(modulus // 4 + 1, modulus // 2, 2)
    return next((a, b) for a in odd if (b := product * pow(a, -1, modulus) % modulus) < modulus // 2 or a > odd[64])


def _is_element(model: SpecModel, args: Args, name: str) -> bool:
    """A lone scalar is a value to fill with, and the values check gives it every edge. Several describe a range."""
    return [other for other in args if model.args[other].kind == "scalar"] == [name]


def _flat(value: Any) -> list[int]:
    if isinstance(value, tuple):
        return [number for item in value for number in _flat(item)]
    return [value] if type(value) is int else []


def _with(args: Args, name: str, new: dict[int, int]) -> Args:
    """With the integers of an argument at these positions replaced, however deep they lie."""
    numbers = _flat(args[name])
    for at, number in new.items():
        numbers[at] = number
    remaining = iter(numbers)

    def rebuilt(value: Any) -> Any:
        if isinstance(value, tuple):
            return tuple(map(rebuilt, value))
        return next(remaining) if type(value) is int else value

    return args | {name: rebuilt(args[name])}
