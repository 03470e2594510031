"""The torch adapter with kernels planted around its bindings, for `opconform selftest`."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache, update_wrapper
from typing import Any

from opconform import Binding
from opconform.adapter import Unsupported
from opconform.binding import Call as Api
from opconform.binding import resolve
from opconform.spec.catalog import Catalog
from opconform.worker.harness import AdapterFault

from .call import Call, Refused
from .four_bits import FourBitAdapter

_catalog = cache(Catalog)


class _Planted(dict[str, Binding]):
    """`OP@KERNEL@DTYPE@DETAIL` is the binding of OP inside one of this package's kernels, so one worker serves all."""

    def __missing__(self, key: str) -> Binding:
        op, name, dtype, detail = key.split("@", 3)
        spec, binding = _catalog()[op], self[op]

        def around(api: Api) -> Callable[..., Any]:
            def planted(*values: Any, **keywords: Any) -> Any:
                args = dict(zip(spec.model.in_order, values, strict=True)) | spec.keywords | keywords
                try:
                    kernel = resolve(f"{__name__}.{name}")
                    return kernel(Call(spec, resolve(api), args, dtype, detail))
                except Refused as refused:
                    raise refused.error from None
                except Unsupported:
                    raise
                except Exception as error:  # a slip in a planted kernel must not pass for a catch
                    raise AdapterFault(f"{name}: {type(error).__name__}: {error}") from error

            return update_wrapper(planted, api, (), ())  # type: ignore[arg-type]  # it takes the keywords that `api` does

        return replace(binding, call=around(binding.call), forms={k: around(v) for k, v in binding.forms.items()})


class PlantedAdapter(FourBitAdapter):
    def __init__(self, device: str) -> None:
        super().__init__(device)
        PlantedAdapter.ops = _Planted(FourBitAdapter.ops)  # one in the class's body would be copied into a plain dict


class ThriftyAdapter(PlantedAdapter):
    compiles_each_shape = True
