"""Asks a library what it has, through the standard's inspection API where it has that."""

import re
import sys
from typing import Any

from opconform import NoSuchDevice, dtypes

STANDARD_DTYPES = tuple(dtype for dtype in dtypes.ALL if dtype not in dtypes.HALF)


def version_of(xp: Any) -> str:
    """Of the namespace or, as for `jax.numpy`, of its package."""
    homes = xp, sys.modules[xp.__name__.partition(".")[0]]
    return next((str(home.__version__) for home in homes if hasattr(home, "__version__")), "0")


def devices_of(xp: Any) -> dict[str, int | None]:
    """By the name that `--device` takes, each device's place in the library's own list; None if it has no list."""
    named: dict[str, int | None] = {}
    for place, device in enumerate(_listed(xp)):
        if device is not None:  # which stands for "wherever the library likes"
            name = _name_of(device)
            named[f"{name}:{place}" if name in named else name] = place
    return named or {"cpu": None}


def choose_device(xp: Any, name: str) -> tuple[int | None, Any]:
    """Its place in the library's list, and the device."""
    places = devices_of(xp)
    if not (chosen := next((each for each in (name, f"{name}:0") if each in places), None)):
        raise NoSuchDevice(f"{xp.__name__} lists only {', '.join(places)}")
    place = places[chosen]
    return place, None if place is None else _listed(xp)[place]


def declared_dtypes(xp: Any, device: Any) -> set[str]:
    if hasattr(xp, "__array_namespace_info__"):
        return set(xp.__array_namespace_info__().dtypes(device=device))
    return {dtype for dtype in STANDARD_DTYPES if hasattr(xp, dtype)}


def has_views(xp: Any, device: Any) -> bool:
    """The standard leaves it to the library whether arrays can be written to, and whether a slice shares memory."""
    try:
        whole = xp.zeros(2, **({} if device is None else {"device": device}))
        whole[1:][...] = 1
        return bool(whole[1] == 1)
    except Exception:
        return False


def _listed(xp: Any) -> list[Any]:
    return list(xp.__array_namespace_info__().devices()) if hasattr(xp, "__array_namespace_info__") else []


def _name_of(device: Any) -> str:
    """The standard gives devices no names. `Device('npu1')` is `npu1`, and `<CUDA Device 0>` is `cuda:0`."""
    text = str(device).lower()
    if "cpu" in text:
        return "cpu"
    if cuda := re.search(r"cuda\D*(\d+)", text):
        return f"cuda:{cuda[1]}"
    quoted = re.search(r"'([^']+)'", text)
    return re.sub(r"[^\w:]+", "-", quoted[1] if quoted else text).strip("-")
