"""How PaddlePaddle words its errors."""

import re

from opconform.dialect import Dialect

# A Program and to_static put the whole stack, with its source, before the cause.
_STACK = re.compile(r"\AIn \w+ code:\n.*?\n +(?=\w+Error: )", re.DOTALL)


class PaddleDialect(Dialect):
    packages = ("paddle",)

    def without_stack(self, message: str) -> str:
        return super().without_stack(_STACK.sub("", message))
