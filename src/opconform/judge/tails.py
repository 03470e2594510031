"""The tail of a tensor: what a loop over whole blocks of elements leaves over."""

import numpy as np

from opconform.dtypes import Array, Shape

BLOCKS = tuple(2**power for power in range(1, 11))


def in_tail(shape: Shape, block: int) -> Array:
    """The elements after the last whole block, counted over the whole tensor or along its last axis."""
    size, length = int(np.prod(shape)), shape[-1] if shape else 1
    flat = np.arange(size).reshape(shape) >= size // block * block
    in_row = (np.arange(length) >= length // block * block) & (length > block)
    return np.asarray(flat | in_row).reshape(shape)


def blocks_of_tail(wrong: Array) -> list[int]:
    """The lengths of block whose tail holds every wrong element."""
    if wrong.flat[0]:  # spares most failures the masks
        return [block for block in BLOCKS if block > wrong.size]
    return [block for block in BLOCKS if not (wrong & ~in_tail(wrong.shape, block)).any()]
