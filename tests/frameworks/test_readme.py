"""The three paths that open the README, as they are written there; and the same on the other frameworks."""

import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

BLOCKS = re.findall(r"^```\w+\n(.*?)^```", (Path(__file__).parents[2] / "README.md").read_text(), re.M | re.S)
NAIVE = "x.exp() / x.exp().sum(axis, True)"
OTHERS = {
    "jax": ("import jax", "jax.nn.softmax", "jax.numpy.ones(2)", "assert not jax.config.jax_enable_x64"),
    "tensorflow": (
        "import tensorflow as tf",
        "tf.nn.softmax",
        "tf.ones(2)",
        "assert tf.config.get_soft_device_placement()",
    ),
    "paddle": ("import paddle", "paddle.nn.functional.softmax", "paddle.ones([2])", ""),
}


def test_testing_a_backend(opconform):
    ran = opconform(*shlex.split(BLOCKS[0])[1:])
    assert ran.status == 0, ran.output
    assert {cell.verdict for cell in ran.cells if cell.key[1:3] == ("values", "float32")} == {"pass"}


def test_asking_about_a_call(opconform):
    ran = opconform(*shlex.split(BLOCKS[1])[1:])
    assert ran.status == 0, ran.output
    assert "The spec: the result is" in ran.output
    assert re.findall(r"^\w+ softmax/values/float16/eager · (\w+)", ran.output, re.M) == ["torch", "jax"]


def test_testing_your_own_function(tmp_path):
    naive = BLOCKS[2].replace("torch.softmax(x, axis)", NAIVE).replace("test_softmax", "test_naive")
    (tmp_path / "test_mine.py").write_text(BLOCKS[2] + naive)
    command = [sys.executable, "-m", "pytest", "--disable-plugin-autoload", "-Werror", "-rA"]
    output = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout
    assert "PASSED test_mine.py::test_softmax" in output, output
    assert "FAILED test_mine.py::test_naive" in output
    assert "= nan, expected" in output


@pytest.mark.parametrize("framework", OTHERS)
def test_a_function_of_another_frameworks_tensors(framework):
    imports, softmax, ones, is_untouched = OTHERS[framework]
    lines = [
        imports,
        "from opconform.testing import assert_conforms, assert_right",
        f"assert_conforms('softmax', {softmax}, 'float64', framework='{framework}', level='smoke')",
        is_untouched,
        f"assert_right('softmax', {softmax}({ones}), x={ones})",
        f"assert_right('softmax', {ones}, x={ones})",
    ]
    errors = subprocess.run([sys.executable, "-c", "\n".join(lines)], capture_output=True, text=True).stderr
    assert 'File "<string>", line 6' in errors, errors
    assert "out[0] = 1.0, expected 0.5" in errors
