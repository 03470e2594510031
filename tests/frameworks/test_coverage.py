"""`opconform list --coverage`, on the real torch."""

import re

from opconform.run.coverage import COMPUTING_NOTHING


def core_aten_lists(opconform, *flags):
    ran = opconform("list", "--coverage", *flags)
    assert ran.status == 0
    lists = re.findall(r"^  (\w[\w ,]*): ([^:]*?)$(?!\n    )", ran.output.partition("Core ATen")[2], re.MULTILINE)
    return {label: set(re.findall(r"\w+", names)) for label, names in lists}


def test_an_op_counts_that_only_a_form_reaches_or_that_is_made_of_others(opconform):
    lists = core_aten_lists(opconform, "--op=batch_norm,copy,adaptive_avg_pool1d,pad")
    of_forms = {"_native_batch_norm_legit", "_native_batch_norm_legit_no_training", "copy"}
    assert {*of_forms, "adaptive_avg_pool1d", "reflection_pad3d", "replication_pad2d"} <= lists["covered"]
    assert {"sin", "avg_pool1d"} <= lists["not covered"]
    assert lists["left out, since they compute nothing"] <= set(COMPUTING_NOTHING)
    assert "sym_size" in lists["left out, since they compute nothing"] - lists["not covered"]
