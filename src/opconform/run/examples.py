"""One small call of each op, as a user of each framework would write it."""

from collections.abc import Iterable
from functools import partial

import numpy as np

from opconform.arguments import Args, as_sent
from opconform.cases.case import Scope
from opconform.cases.declared import declared_cases
from opconform.judge.answer import Result
from opconform.run.backend import Backend
from opconform.spec.catalog import Spec
from opconform.worker.usage import usages


def example_calls(specs: Iterable[Spec]) -> dict[str, Args]:
    """By op, the first valid call that its spec writes out."""
    examples = {}
    for spec in specs:
        cases = declared_cases(Scope(spec, spec.model.dtypes.primary, "smoke"), first_of_grid=True)
        with np.errstate(all="ignore"):
            if case := next((case for case in cases if isinstance(case.answer, Result)), None):
                examples[spec.op] = as_sent(case.args, spec.keywords)
    return examples


def written_for(backend: Backend, examples: dict[str, Args]) -> dict[str, str]:
    has = backend.description
    bound = {op: args for op, args in examples.items() if op in has.ops}
    reply = backend.ask(partial(usages, bound)) if has.frameworks and bound else {}
    return reply if isinstance(reply, dict) else {}
