"""Tells whether two problems are the same failure."""

import hashlib
import re

import numpy as np

from opconform.dtypes import Array, widen
from opconform.judge.problem import Mismatch, Problem

# Addresses, paths, and the numbers that a process gives its graphs.
_OF_THE_PROCESS = re.compile(r"0x[0-9a-fA-F]+|(?<!\w)/\S+|_\d+")


def fingerprint(problem: Problem) -> str:
    """Equal for the same failure in any run."""
    how: tuple[object, ...] = ()
    if mismatch := problem.mismatch:
        places = np.flatnonzero(mismatch.wrong)
        how = mismatch.label, hashlib.sha256(places.tobytes() + wrong_values(mismatch).tobytes()).digest()
    elif problem.symptom != "timeout":  # a hang that is known is given less time
        how = (_OF_THE_PROCESS.sub("", problem.message.partition("\n")[0]),)
    return hashlib.blake2b(repr((problem.symptom, *how)).encode(), digest_size=6).hexdigest()


def wrong_values(mismatch: Mismatch) -> Array:
    """With one NaN for any."""
    values = widen(mismatch.got[mismatch.wrong])
    return np.where(values == values, values, np.nan) if values.dtype.kind in "fc" else values
