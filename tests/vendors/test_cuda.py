"""What is known of CUDA's kernels is green on CPUs that are made to behave alike, each finding under its own entry."""

import pytest

TORCH = "--framework=torch_like_cuda:LikeCuda --device=cuda"


def entries(ran):
    return {finding.known for cell in ran.values() for finding in cell.findings}


def test_a_half_precision_transform_is_read_and_other_lengths_have_no_kernel(cells):
    ran = cells(f"{TORCH} --op=rfft --dtype=float16 --check=values,devices")
    assert entries(ran) == {"half-precision-fft-is-complex32", "cufft-refuses-an-empty-batch"}
    counts = ran["rfft", "values", "float16"].counts
    assert counts["differs"] and counts["unsupported"]


def test_irfft_gets_no_input_on_which_right_kernels_differ(cells):
    ran = cells(f"{TORCH} --op=irfft --dtype=complex64 --check=values")
    assert entries(ran) == {"cufft-refuses-an-empty-batch"}
    assert ran["irfft", "values", "complex64"].counts["pass"] > 300


def test_a_device_side_assert_costs_only_its_own_case(cells):
    ran = cells(f"{TORCH} --op=take --dtype=float32 --check=values --level=smoke")
    assert entries(ran) == {"negative-index-asserts-on-the-device"}
    (cell,) = ran.values()
    assert cell.counts == {"fail": 1, "pass": 3, "unsupported": 2}  # torch has no `mode`


@pytest.mark.parametrize(
    ("flags", "entry"),
    [
        ("--op=divide --dtype=float32,float64 --check=forms", "divide-by-a-number-uses-its-reciprocal"),
        ("--op=cumulative_sum --dtype=float16,bfloat16 --check=devices", "cumsum-accumulates-in-16-bits"),
    ],
)
def test_torch_rounds_more_often_on_cuda(cells, flags, entry):
    assert entries(cells(f"{TORCH} {flags}")) == {entry}


def test_tensorflow_gathers_zero_for_a_negative_index(cells):
    flags = "--op=take --dtype=float32 --check=values,gradients,devices --level=smoke"
    ran = cells(f"--framework=tensorflow_like_cuda:LikeCuda --device=cuda {flags}")
    assert None not in entries(ran)
    for cell in ran.values():
        assert "gpu-gather-stores-zero-for-a-negative-index" in {finding.known for finding in cell.findings}


def test_tensorflow_has_no_kernel_for_a_weighted_bincount(cells):
    flags = "--op=bincount --dtype=int32,float32 --check=values --level=smoke"
    ran = cells(f"--framework=tensorflow_like_cuda:LikeCuda --device=cuda {flags}")
    passes = {cell.dtype: (cell.verdict, "pass" in cell.counts) for cell in ran.values()}
    assert passes == {"int32": ("partial", True), "float32": ("unsupported", False)}


def test_xla_divides_approximately_and_solves_no_triangle_in_16_bits(cells):
    flags = "--op=divide,solve_triangular --dtype=float16,float32 --check=values --level=smoke"
    ran = cells(f"--framework=jax_like_cuda:LikeCuda --device=cuda {flags}")
    assert "gpu-division-is-approximate" in entries(ran)
    assert None not in entries(ran)
    verdicts = [ran["solve_triangular", "values", dtype].verdict for dtype in ("float16", "float32")]
    assert verdicts == ["unsupported", "pass"]
