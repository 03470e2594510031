"""The features by which frameworks choose their CPU kernels, and so their bugs."""

import re
from functools import cache
from pathlib import Path
from typing import Literal, get_args

Feature = Literal[
    "sse4_2", "avx", "avx2", "fma", "f16c", "avx_vnni", "avx512f", "avx512bw", "avx512dq", "avx512vl", "avx512_vnni",
    "avx512_bf16", "avx512_fp16", "amx_tile", "amx_int8", "amx_bf16", "amx_fp16",
    "asimd", "asimdhp", "asimddp", "bf16", "i8mm", "sve", "sve2", "sme",
]  # fmt: skip
"""As Linux names them, for x86 and then for Arm."""


@cache
def features() -> frozenset[str]:
    """Of this machine, which is the worker's too: a cell is judged where it runs."""
    return frozenset(_cpuinfo().split()) & frozenset(get_args(Feature))


def model() -> str:
    """Empty where Linux does not name it."""
    named = re.search(r"(?m)^model name\s*: (.*)", _cpuinfo())
    return " ".join(named[1].split()) if named else ""


def _cpuinfo() -> str:
    listing = Path("/proc/cpuinfo")
    return listing.read_text() if listing.exists() else ""
