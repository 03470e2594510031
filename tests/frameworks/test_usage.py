"""The report shows a call as a user would write it, so it must run with nothing but the framework imported."""

import numpy as np
import pytest

from opconform.adapters.torch import TorchAdapter
from opconform.arguments import tensors
from opconform.judge.answer import solve
from opconform.run.examples import example_calls
from opconform.spec.catalog import Catalog
from opconform.worker.usage import usages


@pytest.mark.parametrize("op", ["pad", "max", "astype", "index_put", "conv2d", "tt_pad"])
def test_it_gives_the_references_answer(op):
    import torch

    spec = Catalog()[op]
    examples = example_calls([spec])
    names = {name: torch.tensor(array) for name, array in tensors(examples[op]).items()}
    got = eval(usages(examples, TorchAdapter("cpu"))[op], {"torch": torch, **names})
    right = solve(spec, spec.keywords | examples[op], spec.model.dtypes.primary).targets[0].rounded
    np.testing.assert_allclose(np.asarray(got[0] if isinstance(got, tuple) else got), right, rtol=1e-4, atol=1e-5)
