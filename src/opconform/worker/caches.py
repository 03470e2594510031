"""Keeps compilers from serving a kernel that another build compiled.

Their keys leave out a plug-in's own code. So a worker starts with empty caches, and one that the user names gets a
subfolder for each build. CUDA's cache of PTX is left alone: its key is all that the driver compiles.
"""

import os
import re
from collections.abc import Iterable, Mapping
from pathlib import Path

from opconform.registry import STOCK

# Each with the framework that reads it. Inductor's holds AOTAutograd's and Dynamo's too.
_VARIABLES = {
    "TORCHINDUCTOR_CACHE_DIR": "torch",
    "PYTORCH_KERNEL_CACHE_PATH": "torch",
    "TRITON_CACHE_DIR": None,
    "FLAGS_cinn_kernel_cache_save_path": "paddle",
    "JAX_COMPILATION_CACHE_DIR": "jax",
}
_OFF_UNLESS_NAMED = ("JAX_COMPILATION_CACHE_DIR",)
_FLAG_VARIABLES = ("TF_XLA_FLAGS", "XLA_FLAGS")
_FLAG = re.compile(r"""--(\w*xla\w*_cache_(?:directory|dir|file))=["']?([^\s"']+)["']?""")
_REMOTE_SWITCHES = (
    "TORCHINDUCTOR_FX_GRAPH_REMOTE_CACHE",
    "TORCHINDUCTOR_AUTOGRAD_REMOTE_CACHE",
    "TORCHINDUCTOR_AUTOTUNE_REMOTE_CACHE",
    "TORCHINDUCTOR_BUNDLED_AUTOTUNE_REMOTE_CACHE",
    "TORCH_DYNAMO_AUTOMATIC_DYNAMIC_REMOTE_PGO",
)
_REMOTE_STORES = ("TRITON_CACHE_MANAGER", "TRITON_REMOTE_CACHE_BACKEND")


def named_by_user(extended: Iterable[str]) -> dict[str, str]:
    """The places, by variable or flag, that an adapter which extends these stock ones may use."""
    frameworks = set(extended or STOCK)
    names = (name for name, framework in _VARIABLES.items() if framework in (None, *frameworks))
    flags = " ".join(os.environ.get(name, "") for name in _FLAG_VARIABLES) if frameworks & {"jax", "tensorflow"} else ""
    return {name: os.environ[name] for name in names if os.environ.get(name)} | dict(_FLAG.findall(flags))


def of_one_build(named: Mapping[str, str], key: str) -> dict[str, str]:
    """As text, since JAX's may be a URL."""
    return {name: f"{place}.{key}" if _is_file(name) else f"{place.rstrip('/')}/{key}" for name, place in named.items()}


def environment(scratch: Path, kept: Mapping[str, str]) -> dict[str, str]:
    """For a worker, whose caches are all in `scratch` but for those `kept`."""

    def place(name: str) -> str:
        return kept.get(name, str(scratch / name))

    left_out = (*_VARIABLES, *_REMOTE_STORES)
    variables = {name: value for name, value in os.environ.items() if name not in left_out}
    variables |= {name: place(name) for name in _VARIABLES if name in kept or name not in _OFF_UNLESS_NAMED}
    for name in variables.keys() & _FLAG_VARIABLES:
        variables[name] = _FLAG.sub(lambda flag: f"--{flag[1]}={place(flag[1])}", variables[name])
    # Inductor keeps precompiled headers in the temporary folder, wherever its cache is.
    return variables | dict.fromkeys(_REMOTE_SWITCHES, "0") | {"TMPDIR": str(scratch)}


def current() -> dict[str, str]:
    """In a worker, what `environment` has set."""
    return {name: os.environ[name] for name in (*_VARIABLES, *_REMOTE_SWITCHES) if name in os.environ}


def _is_file(name: str) -> bool:
    return name.endswith("_file")
