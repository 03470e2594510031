"""Which distribution an adapter comes from. `packages_distributions` would take seconds, and miss editable installs."""

import json
import sys
from collections.abc import Iterable
from importlib.metadata import Distribution, distributions, entry_points
from pathlib import Path
from urllib.parse import urlparse
from urllib.request import url2pathname

# The entry points by which a framework loads a device's plug-in, with no word from the adapter.
_PLUG_IN_GROUPS = {"torch": "torch.backends", "jax": "jax_plugins"}


def provider_of(kind: type, frameworks: Iterable[str]) -> str:
    """The name and version of the adapter's distribution, and then of each plug-in of its frameworks."""
    groups = (_PLUG_IN_GROUPS[name] for name in frameworks if name in _PLUG_IN_GROUPS)
    plug_ins = {f"{it.dist.name} {it.dist.version}" for group in groups for it in entry_points(group=group) if it.dist}
    return " + ".join(dict.fromkeys(filter(None, [_distribution_of(kind), *sorted(plug_ins)])))


def _distribution_of(kind: type) -> str:
    """Its name and version; nothing for a module that no distribution installed."""
    for entry in entry_points(group="opconform.adapters"):
        if entry.dist and entry.module in sys.modules and getattr(sys.modules[entry.module], entry.attr, None) is kind:
            return f"{entry.dist.name} {entry.dist.version}"
    if file := getattr(sys.modules.get(kind.__module__), "__file__", None):
        package = kind.__module__.partition(".")[0]
        for dist in distributions():
            if _installed(dist, Path(file), package) or _links(dist, Path(file).resolve(), package):
                return f"{dist.name} {dist.version}"
    return ""


def _installed(dist: Distribution, file: Path, package: str) -> bool:
    root = Path(str(dist.locate_file(""))).absolute()
    if not file.is_relative_to(root):
        return False
    if record := dist.read_text("RECORD"):
        return f"\n{file.relative_to(root).as_posix()}," in f"\n{record}"
    return package in _packages(dist)


def _links(dist: Distribution, file: Path, package: str) -> bool:
    """An editable install's project may also hold modules that are no part of it, such as its tests."""
    origin = json.loads(dist.read_text("direct_url.json") or "{}")
    if not origin.get("dir_info", {}).get("editable"):
        return False
    if not file.is_relative_to(Path(url2pathname(urlparse(origin["url"]).path)).resolve()):
        return False
    roots = [line for path in dist.files or () if path.suffix == ".pth" for line in path.read_text().splitlines()]
    return package in (*_packages(dist), dist.name.lower().replace("-", "_")) or any(
        file.is_relative_to(Path(root, name).resolve()) for root in roots for name in (package, f"{package}.py")
    )


def _packages(dist: Distribution) -> list[str]:
    return (dist.read_text("top_level.txt") or "").split()
