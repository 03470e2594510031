import numpy as np
import pytest


@pytest.fixture(autouse=True)
def quiet():
    """As in a run: overflow and NaN are what the cases are made of."""
    with np.errstate(all="ignore"):
        yield
