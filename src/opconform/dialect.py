"""What the worker must know of how one framework words its errors and names its API."""

import re
import sys
from collections.abc import Callable, Iterable, Sequence
from types import ModuleType
from typing import Any, ClassVar

_FRAMES_AND_BLANK_LINES = re.compile(r'^ *(File ".*", line \d+.*)?\n', re.MULTILINE)
_SLIP = re.compile(r"AttributeError|has no attribute|(unexpected|invalid) keyword argument")


class NotInFloat64(Exception):
    """A borrowed reference would be no more exact than the kernels that it judges."""


class Dialect:
    """This one presumes only Python. Each stock adapter has a subclass, which the adapters that extend it inherit."""

    packages: ClassVar[tuple[str, ...]] = ()
    """The framework's own. A script calls what is in them by name, and never copies it."""
    prelude: tuple[str, ...] = ()
    """The statements with which each script begins."""

    def without_stack(self, message: str) -> str:
        """The error of a graph buries its cause among the lines of a stack."""
        return _FRAMES_AND_BLANK_LINES.sub("", message)

    def quotes_a_slip(self, error: str) -> bool:
        """Whether a compiler's own error may stand for a misspelt name or keyword in the code that it traced."""
        return bool(_SLIP.search(error))

    def stands_for_unsupported(self, error: str) -> bool:
        """Whether it is certain that a compiler's own error stands for the `Unsupported` of a binding."""
        return False

    def use_threads(self, count: int) -> None:
        """Of a framework whose adapter has the setting `threads`."""

    def public_names(self, value: object) -> Iterable[str]:
        """Dotted names that an object of the framework may have, beside those that its `__module__` suggests."""
        return ()

    def in_float64(self, function: Callable[..., Sequence[Any]], *inputs: Any) -> Sequence[Any]:
        """Calls a borrowed reference on wide inputs, so that none of its steps is taken in float32."""
        return function(*inputs)

    def require_float64(self, function: Callable[..., Sequence[Any]], *inputs: Any) -> None:
        """Raises `NotInFloat64` if one of them is all the same."""

    def name_of_module(self, module: ModuleType) -> str:
        return module.__name__

    def module_to_import(self, dotted: str) -> str:
        """For a script to use the name. A framework imports its main submodules, but a library need not."""
        parts = dotted.split(".")
        if parts[0] in (*self.packages, "numpy") and len(parts) <= 3:
            return parts[0]
        parents = (".".join(parts[:end]) for end in range(len(parts) - 1, 0, -1))
        return next((parent for parent in parents if parent in sys.modules), parts[0])
