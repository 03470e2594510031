"""Which function of the standard is which op, grouped by the dtypes for which the standard defines it."""

from dataclasses import replace
from typing import Any

from opconform import Binding, Unsupported, composed, dtypes, native

from .refusals import Call, defined_for, left_open, slices_past_an_end

Table = dict[str, Binding | Call]
_ONLY_TUPLES = tuple(f"{name}-as-{form}" for name in ("shape", "axes", "repetitions") for form in ("list", "tensor"))
_SCALARS_SINCE = "2024.12"  # the version from which functions take Python numbers, as operators always have


def bindings(xp: Any, place: int | None) -> dict[str, Binding]:
    """Of a namespace, and of the device at this place in its list. An extension that it lacks is left out."""
    groups = [*_elementwise(xp).items(), *_reductions(xp).items(), ("", _creation(xp, place)), ("", _movements(xp))]
    groups += _linalg(xp).items() if hasattr(xp, "linalg") else ()
    groups += _fft(xp).items() if hasattr(xp, "fft") else ()
    takes_scalars = getattr(xp, "__array_api_version__", "") >= _SCALARS_SINCE
    without = _ONLY_TUPLES + (() if takes_scalars else ("y-as-scalar",))
    return {
        op: replace(_for_dtypes(xp, group, call if isinstance(call, Binding) else native(call)), without=without)
        for group, table in groups
        for op, call in table.items()
    }


def _for_dtypes(xp: Any, group: str, binding: Binding) -> Binding:
    if not group:
        return binding
    kinds = tuple(getattr(xp, name) for name in dtypes.expand(group.split()) if hasattr(xp, name))
    calls: dict[str, Any] = {"": binding.call, **binding.forms}
    calls = {form: defined_for(kinds, call) for form, call in calls.items()}
    return replace(binding, call=calls.pop(""), forms=calls)


def _elementwise(xp: Any) -> dict[str, Table]:
    return {
        "all": {
            "equal": native(lambda x, y: xp.equal(x, y), operator=lambda x, y: x == y),
            "not_equal": native(lambda x, y: xp.not_equal(x, y), operator=lambda x, y: x != y),
        },
        "numeric": {
            "abs": native(lambda x: xp.abs(x), operator=lambda x: abs(x)),
            "add": native(lambda x, y: xp.add(x, y), operator=lambda x, y: x + y),
            "conj": lambda x: xp.conj(x),
            "isfinite": lambda x: xp.isfinite(x),
            "isinf": lambda x: xp.isinf(x),
            "isnan": lambda x: xp.isnan(x),
            "multiply": native(lambda x, y: xp.multiply(x, y), operator=lambda x, y: x * y),
            "negative": native(lambda x: xp.negative(x), operator=lambda x: -x),
            "positive": native(lambda x: xp.positive(x), operator=lambda x: +x),
            "pow": native(lambda x, y: xp.pow(x, y), operator=lambda x, y: x**y),
            "promotion": native(lambda x, y, _: x + y, reflected=lambda x, y, _: y + x),
            "real": lambda x: xp.real(x),
            "round": lambda x: xp.round(x),
            "sign": lambda x: xp.sign(x),
            "square": lambda x: xp.square(x),
            "subtract": native(lambda x, y: xp.subtract(x, y), operator=lambda x, y: x - y),
        },
        "real": {
            "ceil": lambda x: xp.ceil(x),
            "clip": lambda x, low, high: xp.clip(x, min=low, max=high),
            "floor": lambda x: xp.floor(x),
            "floor_divide": native(lambda x, y: xp.floor_divide(x, y), operator=lambda x, y: x // y),
            "greater": native(lambda x, y: xp.greater(x, y), operator=lambda x, y: x > y),
            "greater_equal": native(lambda x, y: xp.greater_equal(x, y), operator=lambda x, y: x >= y),
            "less": native(lambda x, y: xp.less(x, y), operator=lambda x, y: x < y),
            "less_equal": native(lambda x, y: xp.less_equal(x, y), operator=lambda x, y: x <= y),
            "maximum": lambda x, y: xp.maximum(x, y),
            "minimum": lambda x, y: xp.minimum(x, y),
            "remainder": native(lambda x, y: xp.remainder(x, y), operator=lambda x, y: x % y),
            "trunc": lambda x: xp.trunc(x),
        },
        "floating complex": {
            "acos": lambda x: xp.acos(x),
            "acosh": lambda x: xp.acosh(x),
            "asin": lambda x: xp.asin(x),
            "asinh": lambda x: xp.asinh(x),
            "atan": lambda x: xp.atan(x),
            "atanh": lambda x: xp.atanh(x),
            "cos": lambda x: xp.cos(x),
            "cosh": lambda x: xp.cosh(x),
            "divide": native(lambda x, y: xp.divide(x, y), operator=lambda x, y: x / y),
            "exp": lambda x: xp.exp(x),
            "expm1": lambda x: xp.expm1(x),
            "log": lambda x: xp.log(x),
            "log10": lambda x: xp.log10(x),
            "log1p": lambda x: xp.log1p(x),
            "log2": lambda x: xp.log2(x),
            "reciprocal": lambda x: xp.reciprocal(x),
            "sin": lambda x: xp.sin(x),
            "sinh": lambda x: xp.sinh(x),
            "sqrt": lambda x: xp.sqrt(x),
            "tan": lambda x: xp.tan(x),
            "tanh": lambda x: xp.tanh(x),
        },
        "floating": {
            "atan2": lambda x, y: xp.atan2(x, y),
            "copysign": lambda x, y: xp.copysign(x, y),
            "hypot": lambda x, y: xp.hypot(x, y),
            "logaddexp": lambda x, y: xp.logaddexp(x, y),
            "nextafter": lambda x, y: xp.nextafter(x, y),
            "signbit": lambda x: xp.signbit(x),
        },
        "complex": {"imag": lambda x: xp.imag(x)},
        "integer": {
            "bitwise_left_shift": native(lambda x, y: xp.bitwise_left_shift(x, y), operator=lambda x, y: x << y),
            "bitwise_right_shift": native(lambda x, y: xp.bitwise_right_shift(x, y), operator=lambda x, y: x >> y),
        },
        "integer bool": {
            "bitwise_and": native(lambda x, y: xp.bitwise_and(x, y), operator=lambda x, y: x & y),
            "bitwise_invert": native(lambda x: xp.bitwise_invert(x), operator=lambda x: ~x),
            "bitwise_or": native(lambda x, y: xp.bitwise_or(x, y), operator=lambda x, y: x | y),
            "bitwise_xor": native(lambda x, y: xp.bitwise_xor(x, y), operator=lambda x, y: x ^ y),
        },
        "bool": {
            "logical_and": lambda x, y: xp.logical_and(x, y),
            "logical_not": lambda x: xp.logical_not(x),
            "logical_or": lambda x, y: xp.logical_or(x, y),
            "logical_xor": lambda x, y: xp.logical_xor(x, y),
            "where": lambda condition, x, y: xp.where(condition, x, y),
        },
    }


def _reductions(xp: Any) -> dict[str, Table]:
    """With the other ops that mix the elements of a tensor."""

    def order(descending: bool) -> dict[str, bool]:
        """Left out where it is the default, so that a library which lacks the keyword still has its sort tested."""
        return {"descending": True} if descending else {}

    def diff(x: Any, axis: int, n: int, prepend: Any, append: Any) -> Any:
        """Likewise the ends: NumPy does not take None for them."""
        ends = {name: end for name, end in {"prepend": prepend, "append": append}.items() if end is not None}
        return xp.diff(x, axis=axis, n=n, **ends)

    def unique(x: Any, may_flatten: bool = False) -> Any:
        found = xp.unique_all(x)
        return found.values, found.inverse_indices, found.counts

    return {
        "all": {
            "all": lambda x, axis, keepdims: xp.all(x, axis=axis, keepdims=keepdims),
            "any": lambda x, axis, keepdims: xp.any(x, axis=axis, keepdims=keepdims),
            "count_nonzero": lambda x, axis, keepdims: xp.count_nonzero(x, axis=axis, keepdims=keepdims),
            "unique": unique,
        },
        "numeric": {
            "cumulative_prod": lambda x, axis, dtype=None: xp.cumulative_prod(x, axis=axis, dtype=dtype),
            "cumulative_sum": lambda x, axis, dtype=None: xp.cumulative_sum(x, axis=axis, dtype=dtype),
            "diff": diff,
            "matmul": native(lambda a, b: xp.matmul(a, b), operator=lambda a, b: a @ b),
            "prod": lambda x, axis, keepdims, dtype=None: xp.prod(x, axis=axis, dtype=dtype, keepdims=keepdims),
            "sum": lambda x, axis, keepdims, dtype=None: xp.sum(x, axis=axis, dtype=dtype, keepdims=keepdims),
            "tensordot": lambda a, b, axes: xp.tensordot(a, b, axes=axes),
        },
        "real": {
            "argmax": lambda x, axis, keepdims: xp.argmax(x, axis=axis, keepdims=keepdims),
            "argmin": lambda x, axis, keepdims: xp.argmin(x, axis=axis, keepdims=keepdims),
            "argsort": lambda x, axis, descending: xp.argsort(x, axis=axis, stable=True, **order(descending)),
            "max": lambda x, axis, keepdims: xp.max(x, axis=axis, keepdims=keepdims),
            "min": lambda x, axis, keepdims: xp.min(x, axis=axis, keepdims=keepdims),
            "searchsorted": lambda x, values, side, sorter=None: xp.searchsorted(x, values, side=side, sorter=sorter),
            "sort": lambda x, axis, descending: xp.sort(x, axis=axis, **order(descending)),
        },
        "integer": {"isin": lambda x, y, invert: xp.isin(x, y, invert=invert)},
        "floating complex": {
            "mean": lambda x, axis, keepdims: xp.mean(x, axis=axis, keepdims=keepdims),
            "vecdot": lambda a, b, axis: xp.vecdot(a, b, axis=axis),
        },
        "floating": {
            "std": lambda x, axis, keepdims, correction: xp.std(x, axis=axis, correction=correction, keepdims=keepdims),
            "var": lambda x, axis, keepdims, correction: xp.var(x, axis=axis, correction=correction, keepdims=keepdims),
        },
    }


def _creation(xp: Any, place: int | None) -> Table:
    def there() -> dict[str, Any]:
        return {} if place is None else {"device": xp.__array_namespace_info__().devices()[place]}

    def asarray(x: Any, dtype: Any, copy: bool | None = None, numbers: Any = None) -> Any:
        return xp.asarray(numbers if x is None else x, dtype=dtype, copy=copy, **there())

    def precision(dtype: Any) -> dict[str, Any]:
        """Left out where it is the default, so that a library which lacks the keyword is still tested."""
        return {} if dtype == xp.asarray(0.0, **there()).dtype else {"dtype": dtype}

    frequencies: Table = {
        "fftfreq": lambda n, d, dtype: xp.fft.fftfreq(n, d=d, **precision(dtype), **there()),
        "rfftfreq": lambda n, d, dtype: xp.fft.rfftfreq(n, d=d, **precision(dtype), **there()),
    }
    return (frequencies if hasattr(xp, "fft") else {}) | {
        "asarray": asarray,
        "empty": lambda shape, dtype: xp.empty(shape, dtype=dtype, **there()),
        "empty_like": lambda x, dtype=None: xp.empty_like(x, dtype=dtype),
        "full_like": lambda x, value, dtype=None: xp.full_like(x, value, dtype=dtype),
        "ones": lambda shape, dtype: xp.ones(shape, dtype=dtype, **there()),
        "ones_like": lambda x, dtype=None: xp.ones_like(x, dtype=dtype),
        "zeros": lambda shape, dtype: xp.zeros(shape, dtype=dtype, **there()),
        "zeros_like": lambda x, dtype=None: xp.zeros_like(x, dtype=dtype),
        "arange": lambda start, stop, step, dtype: xp.arange(start, stop, step, dtype=dtype, **there()),
        "astype": lambda x, dtype: xp.astype(x, dtype),
        "eye": lambda rows, columns, k, dtype: xp.eye(rows, columns, k=k, dtype=dtype, **there()),
        "full": lambda shape, value, dtype: xp.full(shape, value, dtype=dtype, **there()),
        "linspace": lambda start, stop, num, endpoint, dtype: xp.linspace(
            start, stop, num, endpoint=endpoint, dtype=dtype, **there()
        ),
    }


def _movements(xp: Any) -> Table:
    def masked_select(x: Any, mask: Any) -> Any:
        if mask.ndim != x.ndim or any(m != n and 1 in (m, n) for m, n in zip(mask.shape, x.shape, strict=True)):
            raise Unsupported("a boolean index does not broadcast")
        return x[mask]

    def repeat(x: Any, repeats: Any, axis: int | None) -> Any:
        """The standard takes several counts only as an array."""
        if isinstance(repeats, tuple):
            repeats = xp.asarray(repeats, dtype=None if repeats else xp.int32, device=x.device)
        return xp.repeat(x, repeats, axis=axis)

    return {
        "broadcast_arrays": lambda xs: xp.broadcast_arrays(*xs),
        "broadcast_to": lambda x, shape: xp.broadcast_to(x, shape),
        "concat": lambda xs, axis: xp.concat(xs, axis=axis),
        "expand_dims": lambda x, axis: xp.expand_dims(x, axis=axis),
        "flip": lambda x, axis: xp.flip(x, axis=axis),
        "masked_select": masked_select,
        "matrix_transpose": native(lambda x: xp.matrix_transpose(x), attribute=lambda x: x.mT),
        "meshgrid": lambda xs, indexing: xp.meshgrid(*xs, indexing=indexing),
        "moveaxis": lambda x, source, destination: xp.moveaxis(x, source, destination),
        "nonzero": composed(lambda x: xp.stack(xp.nonzero(x), axis=1)),
        "permute_dims": lambda x, axes: xp.permute_dims(x, axes),
        "repeat": repeat,
        "reshape": lambda x, shape: xp.reshape(x, shape),
        "roll": lambda x, shift, axis: xp.roll(x, shift, axis=axis),
        "slice": left_open(
            "a slice past an end", slices_past_an_end, lambda x, slices: x[(*(slice(*each) for each in slices), ...)]
        ),
        "squeeze": left_open("no axis", lambda _, axis: axis is None, lambda x, axis: xp.squeeze(x, axis=axis)),
        "stack": lambda xs, axis: xp.stack(xs, axis=axis),
        "take": lambda x, axis, indices: xp.take(x, indices, axis=axis),
        "take_along_axis": lambda x, axis, indices: xp.take_along_axis(x, indices, axis=axis),
        "tile": lambda x, repetitions: xp.tile(x, repetitions),
        "tril": lambda x, k: xp.tril(x, k=k),
        "triu": lambda x, k: xp.triu(x, k=k),
        "unstack": lambda x, axis: xp.unstack(x, axis=axis),
    }


def _linalg(xp: Any) -> dict[str, Table]:
    def diagonal(x: Any, offset: int, rows: int, columns: int) -> Any:
        if rows not in (-2, x.ndim - 2) or columns not in (-1, x.ndim - 1):
            raise Unsupported("the standard's diagonal is of the last two axes")
        return xp.linalg.diagonal(x, offset=offset)

    return {
        "all": {"diagonal": diagonal},
        "numeric": {
            "cross": lambda a, b, axis: xp.linalg.cross(a, b, axis=axis),
            "outer": lambda a, b: xp.linalg.outer(a, b),
            "trace": lambda x, offset, dtype=None: xp.linalg.trace(x, offset=offset, dtype=dtype),
        },
        "floating complex": {
            "cholesky": lambda a, upper: xp.linalg.cholesky(a, upper=upper),
            "det": lambda a: xp.linalg.det(a),
            "eigh": lambda a: xp.linalg.eigh(a),
            "eigvalsh": lambda a: xp.linalg.eigvalsh(a),
            "inv": lambda a: xp.linalg.inv(a),
            "matrix_norm": lambda a, keepdims, order: xp.linalg.matrix_norm(a, keepdims=keepdims, ord=order),
            "matrix_power": lambda a, n: xp.linalg.matrix_power(a, n),
            "matrix_rank": lambda a, rtol: xp.linalg.matrix_rank(a, rtol=rtol),
            "pinv": lambda a, rtol: xp.linalg.pinv(a, rtol=rtol),
            "qr": lambda a, mode: xp.linalg.qr(a, mode=mode),
            "slogdet": lambda a: xp.linalg.slogdet(a),
            "solve": lambda a, b: xp.linalg.solve(a, b),
            "svd": lambda a, full_matrices: xp.linalg.svd(a, full_matrices=full_matrices),
            "svdvals": lambda a: xp.linalg.svdvals(a),
            "vector_norm": lambda x, axis, keepdims, p: xp.linalg.vector_norm(x, axis=axis, keepdims=keepdims, ord=p),
        },
    }


def _fft(xp: Any) -> dict[str, Table]:
    return {
        "floating": {
            "ihfft": lambda x, n, axis, norm: xp.fft.ihfft(x, n=n, axis=axis, norm=norm),
            "rfft": lambda x, n, axis, norm: xp.fft.rfft(x, n=n, axis=axis, norm=norm),
            "rfftn": lambda x, s, axes, norm: xp.fft.rfftn(x, s=s, axes=axes, norm=norm),
        },
        "floating complex": {
            "fftshift": lambda x, axes: xp.fft.fftshift(x, axes=axes),
            "ifftshift": lambda x, axes: xp.fft.ifftshift(x, axes=axes),
        },
        "complex": {
            "fft": lambda x, n, axis, norm: xp.fft.fft(x, n=n, axis=axis, norm=norm),
            "ifft": lambda x, n, axis, norm: xp.fft.ifft(x, n=n, axis=axis, norm=norm),
            "irfft": lambda x, n, axis, norm: xp.fft.irfft(x, n=n, axis=axis, norm=norm),
            "hfft": lambda x, n, axis, norm: xp.fft.hfft(x, n=n, axis=axis, norm=norm),
            "fftn": lambda x, s, axes, norm: xp.fft.fftn(x, s=s, axes=axes, norm=norm),
            "ifftn": lambda x, s, axes, norm: xp.fft.ifftn(x, s=s, axes=axes, norm=norm),
            "irfftn": lambda x, s, axes, norm: xp.fft.irfftn(x, s=s, axes=axes, norm=norm),
        },
    }
