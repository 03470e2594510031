"""Each stock adapter builds the huge level's tensors on its device, here for indices of 18 bits."""

from dataclasses import replace

import pytest

from opconform.registry import STOCK
from opconform.run import options
from opconform.run.check import checks
from opconform.run.session import Session
from opconform.worker.huge_tensors import WAYS


@pytest.mark.parametrize("framework", STOCK)
def test_cases_of_each_kind_pass(monkeypatch, framework):
    monkeypatch.setitem(checks(), "huge", replace(checks()["huge"], bits=18))
    words = [f"--framework={framework}", "--level=huge", "--op=add,argmax,take", "--dtype=int32"]
    session = Session(options.from_arguments("run", words))
    try:
        for cell in session.plan:
            result = session.cell_run(cell).run().result()
            takes_one_axis = (framework, result.op) == ("tensorflow", "argmax")
            assert (result.verdict, result.findings) == ("partial" if takes_one_axis else "pass", []), result.note
            assert cell.check.requests(cell, cell.check.cases(cell)[0])[0].way == WAYS[0]
    finally:
        session.close()
