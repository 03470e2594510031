"""A backend that uses up any budget, for as long as a file named `stall` is there."""

import time
from pathlib import Path

import numpy as np
import toy

from opconform import native


def exp(x):
    if x.dtype == np.float32 and x.size > 1000 and Path("stall").exists():
        time.sleep(600)
    return np.exp(x)


class Stalling(toy.Right):
    name = "stalling"
    ops = toy.Right.ops | {"exp": native(exp)}
