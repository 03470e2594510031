"""Says whose fault a problem on a device is, from what the same framework's CPU made of the same case."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from opconform.dtypes import Array
from opconform.judge.problem import Mismatch, Problem
from opconform.symptoms import CRASH_OR_HANG

_NO_ANSWER = {*CRASH_OR_HANG, "unexpected-error", "error"}


def assign_blame(on_device: list[Problem], on_cpu: list[Problem]) -> Iterator[Problem]:
    """Element by element, so that a bug of the framework hides none of the device's in the same tensor."""
    cpu_symptoms = {problem.symptom for problem in on_cpu}
    for problem in on_device:
        if problem.symptom == "error" or (cpu_symptoms & _NO_ANSWER and problem.symptom not in cpu_symptoms):
            yield problem
        elif mismatch := problem.mismatch:
            wrong_on_cpu = _wrong_elements(on_cpu, mismatch)
            for blame, wrong in (("device", ~wrong_on_cpu), ("framework", wrong_on_cpu)):
                if (part := replace(mismatch, wrong=np.asarray(mismatch.wrong & wrong))).wrong.any():
                    symptom = "gradient" if problem.symptom == "gradient" else part.symptom
                    yield Problem(symptom, problem.message, part, blame)  # type: ignore[arg-type]
        else:
            yield replace(problem, blame="framework" if problem.symptom in cpu_symptoms else "device")


def _wrong_elements(problems: list[Problem], like: Mismatch) -> Array:
    mismatches = (problem.mismatch for problem in problems if problem.mismatch)
    same = (other.wrong for other in mismatches if (other.label, other.got.shape) == (like.label, like.got.shape))
    return next(same, np.zeros(like.got.shape, bool))
