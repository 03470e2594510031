"""Settings that speed up a process which makes and judges cases. A user's own tests never get them."""

import gc

from threadpoolctl import threadpool_limits

OBJECTS_BETWEEN_COLLECTIONS = 20_000  # Python's 700 spends a tenth of a run on walking the specs and the plan


def set_pace() -> None:
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    threadpool_limits(1, "blas")  # or the references' idle threads spin on the cores of the workers
