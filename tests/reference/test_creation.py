"""The creation references against literal values."""

import numpy as np
import pytest

from opconform import Unspecified
from opconform.reference import creation


def test_astype_is_open_exactly_outside_the_integers():
    result = creation.astype(np.array([-128.9, 127.9, -129.0, 128.0, np.nan, np.inf]), "int8")
    assert result.value[:2].tolist() == [-128, 127]
    assert result.open.tolist() == [False, False, True, True, True, True]
    assert creation.astype(np.array([2.0**63 - 1024, 2.0**63]), "int64").open.tolist() == [False, True]


def test_astype_wraps_integers_and_reads_both_complex_parts():
    assert creation.astype(np.array([-1, 300]), "uint8").tolist() == [255, 44]
    assert creation.astype(np.array([0j, 1j]), "bool").tolist() == [False, True]
    with pytest.raises(Unspecified):
        creation.astype(np.array([1j]), "float32")
