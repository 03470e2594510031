"""Judges the derivatives that a call returned."""

from dataclasses import replace

import numpy as np

from opconform.dtypes import Array
from opconform.judge.answer import Result
from opconform.judge.bound import Slack
from opconform.judge.derivatives.bias import bias_of, can_show_bias
from opconform.judge.derivatives.expected import ExpectedDerivatives
from opconform.judge.outputs import Judgement, aligned_inputs, form_problems
from opconform.judge.problem import Mismatch, Problem


def judge_gradients(
    result: Result, expected: ExpectedDerivatives, passes: list[list[Array | None]], slack: Slack | None = None
) -> Judgement:
    """`passes` holds the derivatives after one pass and, where a framework accumulates gradients, after a second."""
    judgement, shows_bias = Judgement(), can_show_bias(expected.point)
    for index, (of, strict) in enumerate(expected.targets.items()):
        label, first, target = of, passes[0][index], replace(strict, slack=slack) if slack else strict
        if first is None:  # how frameworks say that the output does not depend on the input
            label, first = f"{of} (none was returned)", np.zeros(target.expected.value.shape, target.dtype)
        judgement.problems += form_problems(label, first, target)
        if first.shape != target.expected.value.shape:
            continue
        # Values are judged even in the wrong dtype, so that a known entry for the dtype hides nothing else.
        first = (first if target.row.is_complex else first.real).astype(target.dtype, copy=False)
        checks = [(label, first)]
        if len(passes) > 1 and (second := passes[1][index]) is not None and second.shape == first.shape:
            checks.append((f"half of {label} after two backward passes", np.asarray(second / 2).astype(first.dtype)))
        if expected.point.is_hermitian and first.dtype.kind == "c" and of in expected.inputs:
            # No change that keeps the matrix Hermitian meets the rest of its gradient.
            checks = [(label, (got + got.mT.conj()) / 2) for label, got in checks]
        mismatches = (
            Mismatch(label, got, target, wrong, aligned_inputs(result, got), of, expected.inputs.get(of))
            for label, got in checks
            if (wrong := judgement.compare(got, target)) is not None
        )
        mismatch = next(mismatches, None)
        if mismatch is None and shows_bias:
            mismatch = bias_of(expected.point, of, first, target)
        judgement.problems += [Problem("gradient", mismatch=mismatch)] if mismatch else []
    return judgement
