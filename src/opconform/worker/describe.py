"""What a worker tells the run about its adapter."""

import inspect
from collections.abc import Iterable
from pathlib import Path

from opconform import dtypes, source
from opconform.adapter import Adapter
from opconform.spec.files import stock_folder
from opconform.worker.protocol import TRANSFORMS, Bound, Description
from opconform.worker.provider import provider_of


def describe(adapter: Adapter, device: str) -> Description:
    lineage = [kind for kind in type(adapter).__mro__ if issubclass(kind, Adapter) and kind is not Adapter]
    # What is known of a framework's kernels excuses nothing in those that replace them.
    owners = [kind for kind in lineage if kind.kernels] or lineage
    folders = dict.fromkeys(Path(inspect.getfile(kind)).parent for kind in owners)
    templates = (path for kind in lineage for path in Path(inspect.getfile(kind)).parent.glob("repro.jinja"))
    frameworks = tuple(vars(kind)["name"] for kind in lineage if _is_stock(kind) and "name" in vars(kind))
    stock = {id(it) for kind in lineage if _is_stock(kind) for it in getattr(kind, "ops", {}).values()}
    return Description(
        name=vars(type(adapter)).get("name"),
        lineage=tuple(vars(kind)["name"] for kind in owners if "name" in vars(kind)),
        version=str(adapter.version),
        ops={
            op: Bound(
                source.describe(it.call),
                it.composed,
                tuple(it.forms),
                it.without,
                adapter.is_jitted(it.call),
                id(it) in stock,
            )
            for op, it in adapter.ops.items()
        },
        modes=adapter.modes,
        dynamic_extends=adapter.dynamic_extends,
        lacks_dtypes=adapter.lacks_dtypes,
        has_gradients=adapter.has_gradients,
        has_layouts=adapter.has_layouts,
        view_ops=tuple(adapter.view_ops),
        compiles_writes=adapter.compiles_writes,
        devices=tuple(adapter.devices()),
        settings={key: str(value) for key, value in adapter.settings.items()},
        hardware={key: str(value) for key, value in adapter.hardware.items()},
        script_template=next(map(str, templates), None),
        known_files=_known_files(folders, own=Path(inspect.getfile(type(adapter))).parent),
        provider=provider_of(type(adapter), frameworks),
        profiles={name: tuple(allowances) for name, allowances in adapter.profiles.items()},
        is_kernel_library=bool(adapter.kernels),
        fallback_checked=is_fallback_checked(adapter, device),
        frameworks=frameworks,
        transforms=tuple(
            name for name in TRANSFORMS if getattr(type(adapter), name) not in (None, vars(Adapter)[name])
        ),
        maps_any_axis=adapter.maps_any_axis,
        is_thrifty=adapter.compiles_each_shape and not adapter.kernels,  # a few kernels have time for every shape
        narrow_dtypes=adapter.narrow_dtypes,
        reshapes_views=type(adapter).view_in_shape not in (None, Adapter.view_in_shape),
    )


def _known_files(folders: Iterable[Path], own: Path) -> dict[str, bool]:
    """Each with whether it is inherited. A stock adapter's entries were written of the CPU, whatever its device."""
    stock = stock_folder("adapters").resolve()
    files = {
        str(path): folder != own or folder.resolve().is_relative_to(stock)
        for folder in folders
        for pattern in ("known.y*ml", "known/*.y*ml", "known/kept.json")
        for path in folder.glob(pattern)
    }
    return dict(sorted(files.items()))


def is_fallback_checked(adapter: Adapter, device: str) -> bool | None:
    """Unless they say otherwise, the stock adapters only look where a result lies."""
    if device.partition(":")[0] == "cpu":
        return None
    ours = (kind for kind in type(adapter).__mro__ if kind is Adapter or _is_stock(kind))
    return adapter.sees_fallback or all(type(adapter).fallback is not vars(kind).get("fallback") for kind in ours)


def narrow_dtypes_of(adapter: Adapter, device: str) -> tuple[str, ...]:
    """A stock adapter's list speaks only for its own conversions, on its framework's own devices."""
    kinds = type(adapter).__mro__
    author = next(each for each in (adapter, *kinds) if "narrow_dtypes" in vars(each))
    if isinstance(author, type) and _is_stock(author):
        converts = any(getattr(kinds[0], name) is not getattr(author, name) for name in ("to_tensor", "to_numpy"))
        if converts or device.partition(":")[0] not in ("cpu", "cuda"):
            return ()
    return tuple(dtype for dtype in dtypes.expand(adapter.narrow_dtypes) if dtype not in adapter.lacks_dtypes)


def _is_stock(kind: type) -> bool:
    return kind.__module__.startswith("opconform.adapters.")


def use_profile(name: str, device: str, adapter: Adapter) -> Description:
    adapter.use_profile(name)
    return describe(adapter, device)
