"""A mode really traces, a compiler really compiles, and a device really computes."""

import pytest

from opconform.errors import UserError
from opconform.registry import STOCK, target_of

SMOKE = "--dtype=float32 --check=values --level=smoke"


@pytest.mark.parametrize(
    ("backend", "variable", "cause"),
    [
        (target_of("torch"), "TORCHDYNAMO_DISABLE", "TORCHDYNAMO_DISABLE"),
        (target_of("torch"), "TORCH_COMPILE_DISABLE", "TORCH_COMPILE_DISABLE"),
        ("torch_plugins:ForcedEager", None, "force_eager"),
        ("torch_plugins:SuppressesErrors", None, "suppress_errors"),
        ("torch_plugins:NoTracer", None, "did not trace"),
        (target_of("jax"), "JAX_DISABLE_JIT", "JAX_DISABLE_JIT"),
        ("switched:eager_paddle", None, "enable_to_static"),
        ("switched:eager_tensorflow", None, "run_functions_eagerly"),
    ],
)
def test_a_mode_that_runs_eagerly_stops_the_run(results, monkeypatch, backend, variable, cause):
    if variable:
        monkeypatch.setenv(variable, "1")
    with pytest.raises(UserError, match=f"ran exp eagerly in the compiled mode: .*{cause}"):
        results(backend, f"--op=exp --mode=compiled {SMOKE}")


def test_such_a_run_exits_with_4(opconform):
    flags = ["--op=arange", "--mode=compiled", *SMOKE.split()]  # an op with no tensor to be a tracer
    ran = opconform("run", "--framework=jax", *flags, JAX_DISABLE_JIT="1")
    assert (ran.status, "JAX_DISABLE_JIT" in ran.output) == (4, True)


def test_a_subclass_may_trace_in_its_own_way(results):
    assert results("torch_plugins:OwnTracer", f"--op=exp --mode=graph {SMOKE}")[0].verdict == "pass"


@pytest.mark.parametrize("framework", STOCK)
def test_a_slip_is_told_from_a_missing_api_under_a_compiler(results, framework):
    mode = "graph" if framework == "torch" else "compiled"
    ran = results(f"switched:slips_{framework}", f"--op=exp,sin,cos,tan --mode={mode} {SMOKE}")
    outcomes = {cell.op: {finding.symptom for finding in cell.findings} or cell.verdict for cell in ran}
    slip = {"unexpected-error"}
    assert outcomes == {"exp": slip, "sin": slip, "cos": "unsupported", "tan": "unsupported"}


def test_inductor_does_not_serve_the_kernel_of_an_earlier_run(results, monkeypatch):
    monkeypatch.delenv("TORCHINDUCTOR_CACHE_DIR", raising=False)
    # Trial builds for each vector extension, and precompiled headers, would cost each run far more than its kernels.
    monkeypatch.setenv("TORCHINDUCTOR_VEC_ISA_OK", "1")
    monkeypatch.setenv("TORCHINDUCTOR_CPP_CACHE_PRECOMPILE_HEADERS", "0")
    for lowered_as, verdict in (("neg", "pass"), ("abs", "fail")):
        monkeypatch.setenv("LOWERED_AS", lowered_as)
        assert results("torch_plugins:Lowering", f"--op=negative --mode=compiled {SMOKE}")[0].verdict == verdict


def test_a_named_jax_cache_serves_the_next_run(results, monkeypatch, tmp_path):
    monkeypatch.setenv("JAX_COMPILATION_CACHE_DIR", str(tmp_path / "cache"))

    def cached():
        results(target_of("jax"), f"--op=exp {SMOKE}")
        return {path: path.stat().st_mtime_ns for path in tmp_path.glob("cache/*/*-cache")}

    first = cached()
    assert first
    assert cached() == first
    jitted = {op for op, bound in results.description.ops.items() if bound.jitted}
    assert {"layer_norm", "max_pool2d"} <= jitted
    assert not {"exp", "add"} & jitted


def test_a_bare_subclass_sees_what_lazy_hands_to_the_cpu(results):
    ran = results("torch_plugins:BareLazy", f"--device=lazy --op=atan,exp {SMOKE}")
    assert {cell.op: cell.verdict for cell in ran} == {"atan": "fallback", "exp": "pass"}
    assert results.description.fallback_checked


def test_a_device_that_is_no_accelerator_runs_and_its_warnings_are_heard(results):
    ran = results("torch_plugins:Npy", f"--device=npy:0 --op=exp,sin {SMOKE}")
    assert {cell.op: list(cell.counts) for cell in ran} == {"exp": ["pass"], "sin": ["fallback"]}
    assert results.description.fallback_checked is False


def test_the_doctor_does_not_accept_a_fallback_that_only_looks_where_results_lie(opconform):
    ran = opconform("doctor", "--framework=torch_plugins:Npy", "--device=npy:0", "--op=exp")
    assert (ran.status, "only looks where results lie" in ran.output) == (1, True)


def test_a_subclass_may_declare_that_no_fallback_goes_unseen(results):
    results("torch_plugins:NpyThatCannotFallBack", f"--device=npy:0 --op=exp {SMOKE}")
    assert results.description.fallback_checked


def test_a_plug_in_that_torch_loads_and_the_model_of_its_device_are_recorded(results, tmp_path):
    (info := tmp_path / "torch_npy-1.2.dist-info").mkdir()  # the worker's current folder is on its path
    (info / "METADATA").write_text("Name: torch-npy\nVersion: 1.2\n")
    (info / "entry_points.txt").write_text("[torch.backends]\nnpy = os:getpid\n")
    results("torch_plugins:Npy", f"--device=npy:0 --op=exp {SMOKE}")
    has = results.description
    assert (has.provider, has.hardware["device"]) == ("torch-npy 1.2", "Npy One")


def test_a_jitted_binding_is_named_in_the_result_and_the_reports(opconform):
    ran = opconform("run", "--framework=jax", "--op=exp,rms_norm", *SMOKE.split())
    assert {op for op, about in ran.column.run.ops.items() if about.jitted} == {"rms_norm"}
    for text in (ran.output, (ran.folder / "index.html").read_text()):
        assert "1 binding jitted in the eager mode too: rms_norm" in text


def test_an_old_driver_is_named(results):
    with pytest.raises(UserError, match="finds no CUDA device: The NVIDIA driver on your system is too old"):
        results("torch_plugins:OldDriver", "--device=cuda --op=exp")


def test_the_older_tf32_getters_still_answer(results):
    results("torch_plugins:ReadsOlderSwitches", f"--op=exp --profile=tf32 {SMOKE}")
    has = results.description
    assert (has.settings["before"], has.settings["after"]) == ("(False, False, 'highest')", "(True, True, 'high')")
    assert has.fallback_checked is None
