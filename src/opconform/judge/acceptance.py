"""Judges a call that returned where it must raise."""

import numpy as np

from opconform.dtypes import Array
from opconform.judge.answer import Rejection
from opconform.judge.outputs import judge_outputs
from opconform.judge.problem import Problem

MUST_RAISE = ", but must raise: "
FROM_THE_END = "counts from the end"  # NumPy's rule for a negative index, which needs no entry
IN_32_BITS = "is cut to 32 bits"  # no rule of any framework, but a common fault


def problems_of_accepting(rejection: Rejection, outputs: list[Array]) -> list[Problem]:
    """For an index out of range, the message names each rule that explains the outputs, so that an entry can too.

    What no rule explains has another symptom, which an entry for a documented rule does not cover.
    """
    returned = ", ".join(f"{output.dtype}{list(output.shape)}" for output in outputs)
    message = f"returned {returned}{MUST_RAISE}{rejection.why}"
    if not rejection.rules:
        return [Problem("missing-error", message)]
    followed = [
        rule
        for rule, results in rejection.rules.items()
        if any(all(p.symptom in ("dtype", "zero-sign") for p in judge_outputs(r, outputs).problems) for r in results)
    ]
    if FROM_THE_END in followed:
        return []
    if documented := [rule for rule in followed if rule != IN_32_BITS]:
        return [Problem("missing-error", f"{message}; it {' or '.join(documented)}")]
    if followed:
        return [Problem("value", f"{message}; it {IN_32_BITS}")]
    values = np.array2string(outputs[0].ravel(), threshold=24, max_line_width=400)
    return [Problem("value", f"{message}; no rule explains the values, as if read from elsewhere\nreturned {values}")]
