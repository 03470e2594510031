"""The cases of the huge level, whose tensors have more elements than an index of 32 bits can count."""

from functools import lru_cache

import numpy as np

from opconform.cases.case import Scope
from opconform.cases.huge.case import HugeCase
from opconform.cases.huge.lanes import lane_cases
from opconform.cases.huge.long_axis import long_axis_cases


@lru_cache(maxsize=1024)  # a plan asks for each cell's, and then the run does
def huge_cases(scope: Scope, bits: int) -> list[HugeCase]:
    """Past what a signed index of so many bits can count, and then past what an unsigned one can."""
    limits = 2 ** (bits - 1), 2**bits
    with np.errstate(all="ignore"):
        cases = [*lane_cases(scope, limits), *long_axis_cases(scope, limits)]
    return sorted(cases, key=lambda case: case.limit)
