from opconform.run.options import Options
from opconform.selftest.kernels import KERNELS
from opconform.selftest.score import try_op
from opconform.selftest.trial import PlantedBackend
from opconform.spec.catalog import Catalog


def test_each_kernel_gets_the_right_verdict_in_each_of_its_dtypes():
    kernels = [kernel for name, kernel in KERNELS.items() if name.startswith("narrow-")]
    backend = PlantedBackend(Options())
    try:
        by_op = [try_op(Catalog()[op], kernels, backend, Options()) for op in ("astype", "reshape")]
    finally:
        backend.stop()
    verdicts = {each.name: [found.verdict for op in by_op for found in op[each.name]] for each in kernels}
    assert verdicts == {each.name: ["green" if each.is_right else "caught"] * len(each.dtypes) for each in kernels}
