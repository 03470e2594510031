"""Divides a problem among known entries, element by element. What no entry covers is new."""

import pkgutil
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import lru_cache, partial, reduce
from operator import or_

import numpy as np

from opconform.arguments import as_sent, takes_keyword, tensors
from opconform.cases.case import Case, Data
from opconform.cases.series import Turn
from opconform.dtypes import Array, widen
from opconform.errors import UserError
from opconform.judge.answer import Open, Result, solve
from opconform.judge.fingerprint import fingerprint
from opconform.judge.narrow import as_it_overflows
from opconform.judge.problem import Mismatch, Problem
from opconform.judge.randomness import failure_of_sample
from opconform.judge.tags import ValueTag, has_tag, input_has
from opconform.judge.tails import in_tail
from opconform.known.model import Length, Match, Pin, Rule
from opconform.known.patterns import fits
from opconform.results.marks import answer
from opconform.worker.protocol import Raised


def divide(problem: Problem, case: Case, rules: list[Rule]) -> Iterator[tuple[Rule | None, Problem]]:
    """Parts of the problem, each with the rule that covers it, or None."""
    whole = problem
    for rule in rules:
        match = rule.match
        if not _is_about(match, problem, case) or (rule.needs_the_cpu and problem.blame != "framework"):
            continue
        if match.answers and not lists_answer(match, case, whole):
            continue
        if (mismatch := problem.mismatch) is None:
            # Values that are no answer at all, such as an index out of range, are under no ceiling and have no tag.
            is_beyond = problem.symptom == "value" and (match.has_ceiling or match.got or match.expected or match.tail)
            if match.computes and problem.evidence:
                is_beyond = not _has_the_law(rule, case, problem.evidence.sample)
            if problem.symptom in match.symptom and not is_beyond and _inputs_fit(match, case, None):
                yield rule, problem
                return
            continue
        covered = mismatch.wrong & _symptom_fits(match, problem, mismatch) & _inputs_fit(match, case, mismatch)
        covered = covered & _any_tag(mismatch.got, match.got) & _any_tag(mismatch.target.rounded, match.expected)
        covered = covered & _under_ceilings(match, mismatch)
        if match.tail:
            covered = covered & in_tail(mismatch.got.shape, match.tail)
        if match.explanation and covered.any():
            covered = covered & _explained(rule, case, mismatch)
        if covered.any():
            yield rule, _part(problem, mismatch, covered)
            if not (rest := mismatch.wrong & ~covered).any():
                return
            problem = _part(problem, mismatch, rest)
    yield None, problem


def lists_answer(match: Match, case: Case, problem: Problem) -> bool:
    return bool(match.answers) and answer(case.name, fingerprint(problem)) in match.answers


def broken_pins(raised: Raised, case: Case, pins: list[Pin]) -> Iterator[Problem]:
    for pin in pins:
        if pin.is_about_label(case.label) and not (pin.raises in raised.types and pin.message in raised.message):
            wanted = f"{pin.raises} with '{pin.message}'" if pin.message else pin.raises
            yield Problem("wrong-error", f"expected {wanted}, got {raised}")


def _is_about(match: Match, problem: Problem, case: Case) -> bool:
    if match.after_other_calls and not problem.after_other_calls:
        return False
    message = problem.mismatch.label if problem.mismatch else problem.message
    return (not match.message or any(fragment in message for fragment in match.message)) and is_about_case(match, case)


def is_about_case(match: Match, case: Case) -> bool:
    return (
        any(map(match.is_about_label, (case.label, *case.kin)))
        and (not match.steps or any(fits(pattern, case.steps) for pattern in match.steps))
        and (not match.shape or bool(case.shape_tags & set(match.shape)))
        and (not match.rank or match.rank[0] <= _rank(case) <= match.rank[1])
        and all(_is_among(case.args.get(name, ...), values) for name, values in match.args.items())
        and all(_has_lengths(case.args.get(name), lengths) for name, lengths in match.lengths.items())
        and (not match.mistakes or (isinstance(case, Turn) and case.repeats_but_for(*match.mistakes)))
    )


def _rank(case: Case) -> int:
    return next((array.ndim for array in tensors(case.args).values()), 0)


def _has_lengths(argument: object, lengths: tuple[Length, ...]) -> bool:
    if not isinstance(argument, np.ndarray) or argument.ndim != len(lengths):
        return False
    return all(map(_is_of_length, lengths, argument.shape))


def _is_of_length(wanted: Length, length: int) -> bool:
    if isinstance(wanted, tuple):
        return wanted[0] <= length <= wanted[1]
    return length % 2 == 1 if wanted == "odd" else wanted in (None, length)


def _is_among(argument: object, values: tuple[object, ...]) -> bool:
    """`given` stands for anything but None, as for an optional tensor."""
    if "given" in values and argument is not None and argument is not ...:
        return True
    return not isinstance(argument, np.ndarray | list) and argument in values


def _symptom_fits(match: Match, problem: Problem, mismatch: Mismatch) -> Array | bool:
    if problem.symptom == "gradient":
        return "gradient" in match.symptom
    if "value" in match.symptom:
        return True
    imprecise = mismatch.imprecise & ~mismatch.zero_sign
    return np.asarray(
        (mismatch.zero_sign & ("zero-sign" in match.symptom)) | (imprecise & ("precision" in match.symptom))
    )


def _inputs_fit(match: Match, case: Case, mismatch: Mismatch | None) -> Array:
    fit = np.asarray(not match.inputs)
    for tag in match.inputs:
        fit = fit | input_has(tag, case.args, case.dtype, mismatch)
    outputs = {"got": mismatch.got, "expected": mismatch.target.rounded} if mismatch else {}
    if mismatch and mismatch.wrt:
        outputs["wrt"] = tensors(case.args)[mismatch.wrt]
    for name, (low, high) in match.within.items():
        if (values := outputs.get(name, case.args.get(name))) is None:
            return np.asarray(False)
        size = np.abs(widen(np.asarray(values)) * 1.0)
        inside = (size >= low) & (size <= high)
        fit = fit & (inside if mismatch and name in outputs | mismatch.inputs else inside.any())
    return np.asarray(fit)


def _under_ceilings(match: Match, mismatch: Mismatch) -> Array:
    target = mismatch.target
    distance = np.abs(widen(mismatch.got) * 1.0 - target.expected.value)
    under = np.asarray(match.max_ulp is None or mismatch.ulps <= match.max_ulp)
    if match.max_of_terms is not None:
        under = under & (distance <= match.max_of_terms * target.expected.magnitude)
    return np.asarray(under if match.max_absolute is None else under & (distance <= match.max_absolute))


def _explained(rule: Rule, case: Case, mismatch: Mismatch) -> Array | bool:
    """The elements that would be right if the op were the one that the entry says is computed."""
    with _blaming_the_entry(rule, case):
        instead, of = _as_computed(rule.match.computes, rule.match.sums, case), mismatch.of
        if not isinstance(instead.answer, Result) or of is None:
            return False
        target = instead.gradients.targets[of] if isinstance(of, str) else instead.answer.targets[of]
    if (weights := mismatch.weights) is not None and target.expected.value.shape == weights.shape:
        scale = np.sum(weights * target.expected.value, where=weights != 0).real  # the bias that it would have
        target = replace(mismatch.target, expected=replace(mismatch.target.expected, value=np.asarray(scale)))
    if target.expected.value.shape != mismatch.got.shape:
        return False
    target = as_it_overflows(mismatch.got, replace(target, dtype=mismatch.target.dtype))
    wrong = target.compare(mismatch.got, signed_zeros=False).wrong
    is_explained = np.asarray(wrong is None or ~wrong)
    if rule.match.computes and isinstance(of, str):  # an infinite derivative is left open, yet explains no finite one
        return np.asarray(is_explained & ~(np.isinf(target.expected.value) & np.isfinite(mismatch.got)))
    return is_explained


def _has_the_law(rule: Rule, case: Case, sample: Array | None) -> bool:
    """Whether draws would pass every test if the op were the one that the entry says is computed."""
    if sample is None:
        return False
    with _blaming_the_entry(rule, case):
        instead = _as_computed(rule.match.computes, rule.match.sums, case).answer
    return isinstance(instead, Result) and instead.law is not None and not failure_of_sample(instead.law, sample)


@contextmanager
def _blaming_the_entry(rule: Rule, case: Case) -> Iterator[None]:
    try:
        yield
    except Exception as error:  # a vendor's function may fail in any way
        raise UserError(f"{rule.name}: {rule.match.explanation} failed on {case.name}: {error!r}") from None


@lru_cache(maxsize=4)  # each tensor of a case asks, and so does each kind of damage in an audit
def _as_computed(computes: str, sums: str, case: Case) -> Case:
    assert isinstance(case.answer, Result)
    departure, summation = (pkgutil.resolve_name(name) if name else None for name in (computes, sums))
    spec = replace(case.answer.spec, departure=departure, summation=summation)
    given = spec.keywords.keys() & as_sent(case.args, spec.keywords).keys() - spec.model.mixing.keys()
    if departure and not all(takes_keyword(spec.reference, name, spec.keywords[name]) for name in given):
        return replace(case, data=Data.of(case.args, Open("the function was written without this keyword")))
    return replace(case, data=Data(case.data.args.get, partial(solve, spec, dtype=case.dtype)))


def _any_tag(array: Array, tags: tuple[ValueTag, ...]) -> Array | bool:
    return reduce(or_, (has_tag(array, tag) for tag in tags)) if tags else True


def _part(problem: Problem, mismatch: Mismatch, wrong: Array) -> Problem:
    part = replace(mismatch, wrong=np.asarray(wrong))
    return replace(problem, mismatch=part, symptom="gradient" if problem.symptom == "gradient" else part.symptom)
