"""Prints each case's id, a digest of its call and a digest of its right answer with the bounds. No framework runs.

Compare the output before and after a change to see exactly which cases it touches:

    python tools/case_digest.py --op=reduction,conv2d > before.txt

The search's cases are left out, since Hypothesis draws literals from the local source.
"""

import argparse
import hashlib
from collections.abc import Iterator

import numpy as np

from opconform import dtypes
from opconform.arguments import as_sent, map_tensors
from opconform.cases.case import Case
from opconform.judge.answer import Rejection, Result
from opconform.judge.target import Target
from opconform.modes import MODES
from opconform.run.breadth import CellCases
from opconform.run.damage import CheckedCase
from opconform.run.options import Options
from opconform.run.plan import able_backend, plan, select
from opconform.selection import split_lists
from opconform.spec.catalog import Catalog, Spec


def lines(options: Options) -> Iterator[str]:
    subjects = select(options, Catalog())
    for cell in plan(options, subjects, [able_backend(subjects)]):
        # The modes that compile have the same cases as each other.
        if cell.mode == "eager" or cell.dtype in (cell.spec.model.dtypes.primary, "bfloat16"):
            for call in CellCases(cell).calls:
                yield f"{'/'.join(cell.key)}/{call.case.name} {of_call(cell.spec, call.case)} {of_answer(call)}"


def of_call(spec: Spec, case: Case) -> str:
    sent = as_sent(case.args, spec.keywords)
    return digest(map_tensors(sent, lambda x: (x.dtype, x.shape, digest(x))), case.form, case.layouts)


def of_answer(call: CheckedCase) -> str:
    answer = call.case.answer
    if isinstance(answer, Result):
        return digest(answer.may_raise, *(of_target(target) for target in call.targets.values()))
    return f"raises{'-for-dtype' * answer.of_dtype}" if isinstance(answer, Rejection) else "open"


def of_target(target: Target) -> str:
    expected, allowed = target.expected, target.allowed
    left_open = np.broadcast_to(target.open, expected.value.shape)
    bound = None if allowed is None else leading_bits(np.where(left_open, 0, allowed))
    return digest(target.dtype, expected.value.shape, np.where(left_open, 0, expected.value), left_open, bound)


def leading_bits(values: dtypes.Array) -> dtypes.Array:
    """A bound whose terms are added in another order is the same bound."""
    return np.asarray(np.rint(np.log2(values) * 2**16 + np.pi))


def digest(*parts: object) -> str:
    hashed = hashlib.blake2b(digest_size=5)
    for part in parts:
        hashed.update(part.tobytes() if isinstance(part, np.ndarray) else repr(part).encode())
    return hashed.hexdigest()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--op", action="append", help="op names, globs or families (all)")
    parser.add_argument("--check", action="append", help="checks (all)")
    flags = parser.parse_args()
    options = Options(ops=split_lists("--op", flags.op), checks=split_lists("--check", flags.check), modes=MODES[:2])
    with np.errstate(all="ignore"):
        for line in lines(options):
            print(line)


if __name__ == "__main__":
    main()
