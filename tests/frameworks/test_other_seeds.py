"""Cases of other seeds, in which a right answer lies near its bound, or a known bug shows in a rare way."""

import pytest

from opconform.registry import target_of


def entries_found(results, framework, seed, case, flags=""):
    op, check, dtype, name = case.split("/")
    (cell,) = results(framework, f"--op={op} --check={check} --dtype={dtype} --seed={seed} {flags}", case=name)
    assert cell.cases == 1
    return [finding.known for finding in cell.findings]


@pytest.mark.parametrize(
    ("framework", "seed", "case", "entries"),
    [
        ("tensorflow", 7150293, "cdist/hessian/float64/small-ties-forward-over-forward", []),
        ("tensorflow", 7150293, "grid_sample/gradients/float16/many-2-small-integers", []),
        (
            "tensorflow",
            7150293,
            "cumulative_sum/gradients/bfloat16/length-1055-tame-with-zeros",
            ["cumsum-16-bit-accumulator"],  # as a bias, which the entry's formula has too
        ),
        (
            "tensorflow",
            2481166,
            "log2/gradients/float32/length-1055-extreme-alike",
            ["log2-gradient-of-a-huge-input-has-four-digits"],
        ),
        (
            "tensorflow",
            2481166,
            "addcdiv/gradients/float16/summed-rows-shapes=selector-by-column-tame-cotangent-aligned",
            [],
        ),
        (
            "tensorflow",
            8002,
            "scaled_dot_product_attention/values/float16/small-positive",
            ["attention-sums-its-values-in-16-bits"],
        ),
        ("tensorflow", 2481166, "quantize_linear/values/float32/dense-spread", ["quantize-rounds-ties-up"]),
        (
            "tensorflow",
            4471902,
            "max_pool3d/gradients/float32/width-1031-tame-with-zeros",
            ["max-pool3d-gradient-takes-near-values-for-the-maximum"],
        ),
        ("tensorflow", 5603918, "atan2/jvp/float32/length-1055-extreme", ["atan2-derivative-squares-its-inputs"]),
        ("torch", 4471902, "pow/gradients/float16/summed-columns-y=mutual-tame", []),
        ("torch", 8120455, "svd/values/complex128/small-wide", []),
        (
            "torch",
            1937264,
            "linear_cross_entropy/gradients/bfloat16/classes-1055-tame-with-zeros",
            ["log-softmax-rounds-its-sum-to-16-bits"],  # magnified where the tokens' terms cancel
        ),
        ("torch", 9034417, "slogdet/hessian/float32/small-ties-reverse-over-reverse", []),
        ("torch", 7713402, "binary_cross_entropy_with_logits/values/float32/second-options-finite-pairs", []),
        ("torch", 1011, "slogdet/hessian/float64/small-ties-reverse-over-reverse", []),  # with a row of zeros
        (
            "torch",
            1002,
            "conv_transpose2d/values/float16/large-odd-integers-first",
            ["conv-transpose-adds-in-16-bits"],
        ),
        ("torch", 1013, "cumulative_prod/hessian/float32/small-tame-reverse-over-reverse", []),  # a factor of 2.5e-5
        ("torch", 3000, "nll_loss/values/float16/batch-4127-ones-target-equal", ["class-loss-adds-in-16-bits"]),
        (
            "torch",
            3001,
            "binary_cross_entropy/gradients/float16/u2-net-masks",
            ["bce-gradient-overflows-before-it-is-scaled"],
        ),
        (
            "torch",
            5839725,
            "det/hessian/float64/small-tame-with-zeros-forward-over-forward",
            ["det-and-solve-tangents-hold-the-factors-constant"],  # ill-conditioned, so the error dwarfs the terms
        ),
        (
            "torch",
            3151170,
            "det/hessian/float32/small-tame-forward-over-forward",
            ["det-and-solve-tangents-hold-the-factors-constant"],
        ),
        (
            "torch",
            6041,
            "det/hessian/float64/small-ties-reverse-over-reverse",
            ["det-hessian-needs-distinct-singular-values"],  # a matrix of zeros
        ),
        (
            "torch",
            9503172,
            "matrix_exp/values/bfloat16/batch=batch-odd-integers-first",
            ["matrix-exp-in-16-bits-is-wild"],  # a matrix whose square is zero
        ),
        ("torch", 7007, "matrix_exp/values/bfloat16/batch=batch-small-integers", ["matrix-exp-in-16-bits-is-wild"]),
        ("torch", 9503172, "multinomial/values/float16/sample-5", ["multinomial-divides-a-zero-weight-by-zero"]),
        ("torch", 7085214, "instance_norm/values/float16/small-limits", ["batch-norm-rounds-its-statistics"]),
        ("paddle", 0, "ctc_loss/gradients/float32/small-far-apart", ["ctc-works-on-probabilities"]),
        (
            "jax",
            5489583,
            "pow/gradients/bfloat16/summed-wider-rows-y=higher-rank-ones-cotangent-whole",
            ["gradient-of-a-broadcast-sums-in-16-bits"],  # one number's, over two long axes
        ),
        ("jax", 5489583, "xlogy/jvp/float32/length-1055-extreme-alike", ["xlogy-tangent-multiplies-first"]),
        (
            "jax",
            5489583,
            "softmax/gradients/float16/length-1055-tame-cotangent-positive",
            ["derivative-of-a-quotient-squares-the-divisor"],
        ),
        (
            "jax",
            5489583,
            "embedding_bag/gradients/bfloat16/count-1055-small-integers-cotangent-cancelling",
            ["gradient-of-a-gather-sums-in-16-bits"],
        ),
        ("jax", 5489583, "cumulative_prod/gradients/float16/many-1-tame", ["cumprod-16-bit-accumulator"]),
        (
            "tensorflow",
            5942188,
            "batch_norm/gradients/float16/resnet-training-cotangent-positive",
            ["gradient-of-a-broadcast-adds-in-float16"],
        ),
        (
            "tensorflow",
            5942188,
            "conv2d/gradients/float16/resnet-squeeze-tame-cotangent-aligned",
            ["conv-weight-gradient-adds-in-16-bits", "conv-accumulates-in-16-bits"],
        ),
        ("jax", 4070258, "cumulative_prod/values/float16/rows-4127-wide", ["cumprod-16-bit-accumulator"]),
        ("jax", 5489583, "exp2/gradients/float16/length-1055-tame-far", ["exp2-rounds-its-exponent"]),
        ("jax", 5489583, "histogram/memory/float16/small-plain-then-other-min", ["histogram-edges-are-rounded"]),
        ("tensorflow", 117, "hypot/gradients/float32/length-1055-extreme", ["hypot-derivative-flushes-a-step"]),
        ("jax", 107, "rms_norm/gradients/float16/summed-rows-3-tame", ["standardize-derivative-cubes-the-deviation"]),
        ("jax", 11000, "det/gradients/float32/batch=two-batch-axes-ties", ["det-derivative-needs-the-zero-pivot-last"]),
        (
            "tensorflow",
            6318452,
            "scaled_dot_product_attention/values/float16/with-mask_dtype-large-again-ones",
            ["attention-sums-its-values-in-16-bits"],
        ),
        ("jax", 9201, "i0/gradients/bfloat16/length-1055-tame", ["i0-slope-cancels-near-zero"]),
        ("jax", 9203, "atan2/jvp/float32/length-1055-extreme", ["atan2-derivative-squares-its-inputs"]),
        (
            "jax",
            5489583,
            "instance_norm/gradients/float16/nnu-net-cotangent-positive",
            ["gradient-of-a-broadcast-sums-in-16-bits"],
        ),
    ],
)
def test_a_case_has_no_new_finding(stock_results, framework, seed, case, entries):
    assert entries_found(stock_results, framework, seed, case) == entries


@pytest.mark.parametrize(
    ("framework", "seed", "case", "entries"),
    [
        (
            "tensorflow",
            5070622,
            "scaled_dot_product_attention/values/bfloat16/with-mask_dtype-large-ones",
            ["attention-sums-its-values-in-16-bits"],
        ),
        (
            "tensorflow",
            8004,
            "scaled_dot_product_attention/values/bfloat16/gemma-2-9b-plain",
            ["attention-rounds-its-scores-to-16-bits"],  # so far that the weight moves to another key
        ),
        (
            "torch",
            1748306,
            "conv3d/gradients/bfloat16/attributes-1-small-integers-cotangent-cancelling",
            ["convolution-gradient-adds-samples-in-16-bits"],  # of only five samples
        ),
    ],
)
def test_a_case_has_no_new_finding_without_onednn(results, monkeypatch, framework, seed, case, entries):
    """With AVX-512, oneDNN takes these calls and gets them right."""
    monkeypatch.setenv("TF_ENABLE_ONEDNN_OPTS", "0")
    monkeypatch.setenv("ONEDNN_MAX_CPU_ISA", "AVX2")
    assert entries_found(results, target_of(framework), seed, case) == entries


@pytest.mark.parametrize(("seed", "name"), [(4070258, "small-near-edges"), (9402, "small-extreme")])
def test_a_hang_of_the_backward_pass_is_known_where_jvp_runs_that_pass(stock_results, seed, name):
    found = entries_found(stock_results, "paddle", seed, f"digamma/jvp/float64/{name}", "--case-timeout=2")
    assert found == ["digamma-gradient-counts-up-from-a-negative-x"]
