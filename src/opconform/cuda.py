"""What the stock adapters share on NVIDIA GPUs."""

import subprocess

from opconform.adapter import Allowance

# Each factor of a product keeps 10 of its 23 fraction bits, so a term may lose twice 2^-10 of its size.
TF32 = Allowance(
    ops=("matmul", "grouped_matmul", "linear", "addmm", "einsum", "tensordot", "outer", "conv*", "*_attention"),
    dtypes=("float32", "complex64"),
    of_terms=2.0**-9,
    source="https://www.tensorflow.org/api_docs/python/tf/config/experimental/enable_tensor_float_32_execution",
)


def driver_version() -> str:
    """None of the four frameworks has a public call for it."""
    query = ["nvidia-smi", "--query-gpu=driver_version", "--format=csv,noheader"]
    try:
        return subprocess.run(query, capture_output=True, text=True, check=True, timeout=30).stdout.split()[0]
    except (OSError, subprocess.SubprocessError, IndexError):
        return "unknown: nvidia-smi gave none"
