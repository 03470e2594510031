import torch

from opconform import native

from ..vocabulary import function, given

OPS = {
    "abs": native("torch.abs", method=".abs", inplace=".abs_", out="torch.abs", operator=lambda x: abs(x)),
    "negative": native("torch.neg", method=".neg", inplace=".neg_", out="torch.neg", operator=lambda x: -x),
    "sign": native(
        lambda x: torch.sgn(x) if x.is_complex() else torch.sign(x), method=".sgn", inplace=".sgn_", out="torch.sgn"
    ),
    "reciprocal": function("reciprocal"),
    "sqrt": function("sqrt"),
    "rsqrt": function("rsqrt"),
    "square": function("square"),
    "exp": function("exp"),
    "exp2": function("exp2"),
    "expm1": function("expm1"),
    "log": function("log"),
    "log1p": function("log1p"),
    "log2": function("log2"),
    "log10": function("log10"),
    "sin": function("sin"),
    "cos": function("cos"),
    "tan": function("tan"),
    "asin": function("asin"),
    "acos": function("acos"),
    "atan": function("atan"),
    "sinh": function("sinh"),
    "cosh": function("cosh"),
    "tanh": function("tanh"),
    "asinh": function("asinh"),
    "acosh": function("acosh"),
    "atanh": function("atanh"),
    "erf": function("erf"),
    "erfc": function("erfc"),
    "erfinv": function("erfinv"),
    "lgamma": function("lgamma"),
    "digamma": function("digamma"),
    "floor": function("floor"),
    "ceil": function("ceil"),
    "round": native(
        lambda x, decimals=None: torch.round(x, **given(decimals=decimals)),
        out=lambda x, out, decimals=None: torch.round(x, **given(decimals=decimals), out=out),
        method=lambda x, decimals=None: x.round(**given(decimals=decimals)),
        inplace=lambda x, decimals=None: x.round_(**given(decimals=decimals)),
    ),
    "trunc": function("trunc"),
    "real": native("torch.real", attribute=lambda x: x.real),
    "imag": native("torch.imag", attribute=lambda x: x.imag),
    "conj": native("torch.conj", method=".conj", inplace=".conj_physical_", out="torch.conj_physical"),
    "angle": function("angle"),
    "nan_to_num": function("nan_to_num"),
}
