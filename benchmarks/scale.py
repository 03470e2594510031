"""Time and peak memory of a run on a NumPy backend, as the specs and the cases grow tenfold."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from opconform.results.reader import read_columns

SPEC = """
op: copy_{number}
extends: unary
summary: Each element with its sign changed.
reference: unary.negative
accuracy: exact
cases:
  grid:
    grid: {{rows: {rows}, columns: {columns}}}
    args: {{x: {{shape: [$rows, $columns]}}}}
"""
ADAPTER = """
from opconform import Adapter

class NumPy(Adapter):
    version = "1"
    ops = {{f"copy_{{number}}": "numpy.negative" for number in range({specs})}}
    def to_tensor(self, array): return array
    def to_numpy(self, tensor): return tensor
    def dtype_of(self, tensor): return tensor.dtype.name
"""


def measure(specs: int, grid_rows: int) -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "copies").mkdir()
        (folder / "backend.py").write_text(ADAPTER.format(specs=specs))
        for number in range(specs):
            text = SPEC.format(number=number, rows=[1 + row % 7 for row in range(grid_rows)], columns=[*range(1, 21)])
            (folder / "copies" / f"copy_{number}.yaml").write_text(text)
        flags = ["--framework=backend:NumPy", "--specs=copies", "--op=copies", "--level=smoke", "--check=values"]
        run = subprocess.Popen(
            [sys.executable, "-m", "opconform", "run", *flags], cwd=folder, stdout=subprocess.DEVNULL
        )
        _, status, usage = os.wait4(run.pid, 0)
        assert status == 0
        (column,) = read_columns([folder / "reports" / "latest"])
    cases, seconds = sum(cell.cases for cell in column.cells.values()), usage.ru_utime + usage.ru_stime
    print(f"{specs:,} specs, {cases:,} cases: {seconds:.1f} CPU s, {usage.ru_maxrss / 1024:.0f} MB at most", flush=True)


if __name__ == "__main__":
    for arguments in ((208, 1), (2080, 1), (208, 10)):
        measure(*arguments)
