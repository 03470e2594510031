"""Right kernels that compute as accelerators do."""

from dataclasses import replace

from opconform.dtypes import FLOAT, HALF
from opconform.selftest.kernel import Kernel
from opconform.selftest.places import accumulates, is_no_mix
from opconform.spec.catalog import Spec

_UP_TO_32_BITS = (*HALF, "float32")


def _convolves(spec: Spec) -> bool:
    return spec.family == "convolution"


def _attends(spec: Spec) -> bool:
    return spec.op == "scaled_dot_product_attention"


def _multiplies(spec: Spec) -> bool:
    return spec.family == "linalg" and accumulates(spec)


# fmt: off
_RIGHT = [
    Kernel("online-attention", "accelerators.online_attention", dtypes=_UP_TO_32_BITS, is_about=_attends),
    Kernel("exp2-softmax", "accelerators.softmax_in_base_two", dtypes=_UP_TO_32_BITS, is_about=accumulates),
    Kernel("tensor-cores", "accelerators.on_tensor_cores", dtypes=_UP_TO_32_BITS, is_about=_multiplies),
    Kernel("tensor-core-convolution", "convolutions.on_tensor_cores", dtypes=_UP_TO_32_BITS, is_about=_convolves),
    Kernel("winograd", "convolutions.winograd", dtypes=FLOAT, is_about=_convolves),
    Kernel("winograd-backward", "convolutions.winograd", check="gradients", dtypes=FLOAT, is_about=_convolves),
    Kernel("fft-convolution", "convolutions.fft", dtypes=FLOAT, is_about=_convolves),
    Kernel("fft-convolution-backward", "convolutions.fft", check="gradients", dtypes=FLOAT, is_about=_convolves),
    Kernel("atomic-adds", "atomics.in_any_order", dtypes=FLOAT, is_about=accumulates),
    Kernel("atomic-adds-backward", "atomics.backward_in_any_order", is_no_mix, check="gradients",
           dtypes=_UP_TO_32_BITS),
]
# fmt: on
KERNELS = [replace(kernel, is_right=True) for kernel in _RIGHT]
