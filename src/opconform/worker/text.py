"""Makes what a worker says fit to print and to save."""

import re
from dataclasses import fields, is_dataclass, replace
from typing import Any

_ESCAPE_SEQUENCE = re.compile(r"\x1b\[[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b\n]*(\x07|\x1b\\)")
# Control characters, the marks that reorder text, lone surrogates, and what XML cannot hold.
_UNPRINTABLE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
_NOT_FOR_SHOW = ("known_files", "script_template", "definitions", "outputs", "gradients")
_COMPILER_ERROR = re.compile(r":\d+: (error: .*)")
MESSAGE_LIMIT = 1500


def shortened(message: str) -> str:
    """Frameworks put the cause first or last, and a stack between. A C++ compiler's lies among its warnings."""
    if len(message) <= MESSAGE_LIMIT:
        return message
    half = MESSAGE_LIMIT // 2
    if complaint := _COMPILER_ERROR.search(message):
        return f"{message.splitlines()[0][:half]}\n{complaint[1][:half]}"
    return f"{message[:half]}\n...\n{message[-half:]}"


def printable(text: str) -> str:
    """Colours and the like are dropped, and other such characters spelled out."""
    plain = _ESCAPE_SEQUENCE.sub("", text).replace("\r\n", "\n")
    return _UNPRINTABLE.sub(lambda found: found[0].encode("unicode_escape").decode(), plain)


def cleaned(message: Any) -> Any:
    """With each text in it printable."""
    if isinstance(message, str):
        return printable(message)
    if type(message) in (list, tuple):
        return type(message)(map(cleaned, message))
    if type(message) is dict:
        return {cleaned(key): cleaned(value) for key, value in message.items()}
    if is_dataclass(message) and not isinstance(message, type):
        names = (field.name for field in fields(message) if field.name not in _NOT_FOR_SHOW)
        return replace(message, **{name: cleaned(getattr(message, name)) for name in names})
    return message
