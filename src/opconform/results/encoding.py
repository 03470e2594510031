"""Records as JSON."""

from collections.abc import Callable
from typing import Any

import msgspec


def encode(record: msgspec.Struct) -> bytes:
    """A lone surrogate, as in an argument or a file name that is not UTF-8, is spelled out."""
    try:
        return msgspec.json.encode(record)
    except UnicodeEncodeError:
        return encode_rewritten(record, lambda text: text.encode(errors="backslashreplace").decode())


def encode_rewritten(record: msgspec.Struct, rewrite: Callable[[str], str]) -> bytes:
    """With each text in it, keys too, passed through `rewrite`."""

    def rewritten(value: Any) -> Any:
        match value:
            case str():
                return rewrite(value)
            case dict():
                return {rewritten(key): rewritten(item) for key, item in value.items()}
            case list() | tuple():
                return list(map(rewritten, value))
        return value

    return msgspec.json.encode(rewritten(msgspec.to_builtins(record)))
