"""One backend, whose faults and facts the environment sets, so that several runs are of one build."""

import json
import os

import numpy as np
import toy

from opconform import native


class NoKernel(Exception):
    pass


def refuses_long(x, y):
    if np.size(x + y) > 1000:
        raise NoKernel("no kernel for so many elements")
    return x + y


def refuses(*_):
    raise NoKernel("no kernel")


def wrong_when_long(x, y):
    return x + y + 1 if np.size(x + y) > 1000 else x + y


def nan_becomes(value):
    return lambda x, y: np.nan_to_num(x + y, nan=value, posinf=np.inf, neginf=-np.inf)


def shouts(x, y):
    raise RuntimeError("\x1b[2J\x1b]0;title\x07 ≠ é")


KERNELS = {
    "right": np.add,
    "drops-nan": nan_becomes(0),
    "nan-is-seven": nan_becomes(7),
    "drops-nan-refuses-long": lambda x, y: toy.drops_nan(refuses_long(x, y), np.float32(-0.0)),
    "wrong-tail": toy.wrong_tail,
    "wrong-when-long": wrong_when_long,
    "wrong-on-rare-shapes": toy.wrong_on_rare_shapes,
    "dies-when-long": lambda x, y: toy.segfault() if np.size(x + y) >= 1000 else x + y,
    "refuses-long": refuses_long,
    "refuses": refuses,
    "shouts": shouts,
}


class Moody(toy.Right):
    name = "moody"
    no_kernel = ("no kernel",)
    ops = toy.Right.ops | {"add": native(KERNELS[os.environ.get("ADD", "right")], without=["y-as-scalar"])}

    def __init__(self, device):
        super().__init__(device)
        self.hardware = json.loads(os.environ.get("HARDWARE", "{}"))
        self.settings = json.loads(os.environ.get("SETTINGS", "{}"))


class Empty(Moody):
    name = "empty"
    ops = dict.fromkeys(toy.Right.ops, native(refuses))
