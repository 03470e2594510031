"""Which elements of a tensor were wrong, and how, in a few bytes.

Each element has a code: 0 if it was right, a hash of its value if it is among the first wrong ones, or `SOME_VALUE`.
"""

import base64
import zlib

SOME_VALUE = 255
VALUES_KEPT = 24
_MOST_BYTES = 240


def pack(codes: bytes) -> str:
    """Empty if that would take too much room, as where thousands of scattered elements are wrong."""
    packed = zlib.compress(codes, wbits=-15)
    return base64.urlsafe_b64encode(packed).decode() if len(packed) <= _MOST_BYTES else ""


def unpack(text: str) -> bytes:
    """Empty if nothing was recorded, or what was cannot be read."""
    try:
        return zlib.decompress(base64.urlsafe_b64decode(text[: 2 * _MOST_BYTES]), wbits=-15)
    except (ValueError, zlib.error):
        return b""
