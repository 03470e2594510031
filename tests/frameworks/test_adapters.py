"""What must hold of each stock adapter."""

import fnmatch
import re
import shutil
from functools import partial

import pytest

from opconform import source
from opconform.registry import STOCK
from opconform.run.backend import Backend
from opconform.run.options import Options
from opconform.run.programs.groups import program_groups
from opconform.spec.catalog import Catalog
from opconform.spec.files import stock_folder
from opconform.worker.protocol import Died
from opconform.worker.standalone import standalone


@pytest.fixture(scope="module", params=STOCK)
def backend(request):
    backend = Backend(request.param, "cpu", Options())
    yield backend
    backend.stop()


def test_the_listing_reads_the_bindings_that_the_worker_has(backend):
    listed = source.bound_ops(stock_folder("adapters") / backend.name / "ops")
    assert listed == {op: bound.composed for op, bound in backend.description.ops.items()}
    assert listed.keys() <= Catalog().paths.keys()


def test_known_entries_name_ops_that_exist(backend):
    named = {op for rule in backend.knowledge.rules for op in rule.match.ops}
    ops = [*Catalog().paths, *(group.op for group in program_groups(Catalog()))]
    assert [glob for glob in named if not fnmatch.filter(ops, glob)] == []


def test_every_binding_can_stand_alone(backend):
    for op, bound in backend.description.ops.items():
        for form in (None, *bound.forms):
            written = backend.ask(partial(standalone, op, form, backend.device))
            assert not isinstance(written, Died), f"{op} {form}: {written.stderr}"
            text = "\n".join([*written.imports, *written.definitions])
            assert not re.search(r"opconform|\._src\.|import _", text), (op, form)
            compile(text, op, "exec")


@pytest.mark.skipif(shutil.which("nvidia-smi") is not None, reason="this machine may have a GPU")
@pytest.mark.parametrize("framework", STOCK)
def test_cuda_is_refused_and_never_run_on_the_cpu(opconform, framework):
    ran = opconform("run", f"--framework={framework}", "--device=cuda", "--op=add")
    assert ran.status > 1
    (line,) = ran.output.strip().splitlines()
    assert f"{framework} has no device 'cuda'" in line
    assert not ran.folder.exists()
