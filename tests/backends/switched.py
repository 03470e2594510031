"""The stock adapters with tracing switched off, or with slips. Each is made on demand, as in `tracing.py`."""

import tracing


def switch_off(framework):
    if framework == "paddle":
        __import__("paddle").jit.enable_to_static(False)
    else:
        __import__("tensorflow").config.run_functions_eagerly(True)


def __getattr__(name):
    """`eager_paddle`, `slips_jax`, and so on."""
    kind, _, framework = name.partition("_")
    if kind not in ("eager", "slips"):
        raise AttributeError(name)
    base, exp, _ = getattr(tracing, framework)()
    if kind == "eager":
        switch_off(framework)
        return base

    def typo_unless_rank_1(x):
        return exp(x) if len(x.shape) == 1 else tracing.misspelt(x)

    def kernel(x):
        return exp(x, misspelt=True)

    ops = {
        "exp": typo_unless_rank_1,
        "sin": lambda x: kernel(x),
        "cos": lambda x: tracing.later(x),
        "tan": lambda x: kernel(x, later=True),
    }
    return type(name, (base,), {"ops": ops, "__module__": __name__})
