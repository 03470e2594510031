import paddle

from opconform import composed, native

from ..vocabulary import function, given

# Paddle has no erfc, and 1 - erf(x) is none: it loses the tail for which erfc exists.
OPS = {
    "abs": native("paddle.abs", method=".abs", inplace=".abs_", operator=lambda x: abs(x)),
    "negative": native("paddle.neg", method=".neg", inplace=".neg_", operator=lambda x: -x),
    "sign": function("sign"),
    "reciprocal": function("reciprocal"),
    "sqrt": function("sqrt"),
    "rsqrt": function("rsqrt"),
    "square": function("square"),
    "exp": function("exp"),
    "exp2": composed(lambda x: paddle.pow(paddle.full_like(x, 2), x)),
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
    "erfinv": function("erfinv"),
    "lgamma": function("lgamma"),
    "digamma": function("digamma"),
    "floor": function("floor"),
    "ceil": function("ceil"),
    "round": native(
        lambda x, decimals=None: paddle.round(x, **given(decimals=decimals)),
        method=lambda x, decimals=None: x.round(**given(decimals=decimals)),
        inplace=lambda x, decimals=None: x.round_(**given(decimals=decimals)),
    ),
    "trunc": function("trunc"),
    "real": function("real"),
    "imag": function("imag"),
    "conj": function("conj"),
    "angle": function("angle"),
    "nan_to_num": function("nan_to_num"),
}
