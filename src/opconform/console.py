"""Keeps what is printed from harming the terminal, or the command that prints it."""

import io
import re
import sys

CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ufffe\uffff]")


def harmless(text: str) -> str:
    """With its lines, and each code that a terminal would obey written out."""
    return "\n".join(CONTROL.sub(lambda code: ascii(code[0])[1:-1], line) for line in text.expandtabs().split("\n"))


def print_in_any_encoding() -> None:
    """What standard output cannot encode is escaped, as Python does on standard error."""
    for stream in (sys.stdout, sys.__stdout__):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
