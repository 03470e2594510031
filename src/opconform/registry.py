"""The adapters that are installed, by name. Nothing here imports one."""

from functools import cache
from importlib.metadata import entry_points

from opconform.errors import UserError, unknown

STOCK = ("torch", "paddle", "jax", "tensorflow")
ARRAY_API = "array-api"  # with a colon and the name of a module
_ALIASES = {"pytorch": "torch", "tf": "tensorflow", "paddlepaddle": "paddle"}


@cache
def registered() -> dict[str, str]:
    """Names, the stock ones first, and their `module:Class`."""
    targets = {entry.name: entry.value for entry in entry_points(group="opconform.adapters")}
    return {name: targets[name] for name in (*STOCK, *sorted(targets)) if name in targets}


def canonical(name: str) -> str:
    known = registered()
    if (module := array_api_module(name)) is not None:
        if not all(part.isidentifier() for part in module.split(".")):
            raise UserError(f"--framework={name}: expected the name of a module, as in {ARRAY_API}:numpy")
        return f"{ARRAY_API}:{module}"
    if ":" in name or name in known:
        return name
    if (lowered := _ALIASES.get(name.lower(), name.lower())) in known:
        return lowered
    raise UserError(unknown("framework", name, known))


def array_api_module(name: str) -> str | None:
    """The MODULE of `array-api:MODULE`, which may be spelled like its distribution."""
    prefix, _, module = name.partition(":")
    return module.replace("-", "_") if prefix.lower() == ARRAY_API else None


def target_of(name: str) -> str:
    return name if ":" in name else registered()[name]


def install_hint(name: str) -> str:
    return f"; install it with `pip install '.[{name}]'` in opconform's checkout" if name in STOCK else ""
