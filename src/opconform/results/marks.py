"""Marks stand for cases in result files, in a few bytes each. A field holds several, with spaces between."""

import base64
import hashlib

from opconform.results.records import Finding

_FOUND = "*"


def short_hash(text: str, size: int = 3) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(ascii(text).encode()).digest()[:size]).decode()


def mark(case_name: str) -> str:
    return (_FOUND if "found-" in case_name else "") + short_hash(case_name)


def answer(case_name: str, fingerprint: str) -> str:
    """Stands for one case failing in exactly one way."""
    return hashlib.sha256(ascii((case_name, fingerprint)).encode()).hexdigest()[:8]


def is_found(mark: str) -> bool:
    """Whether a search found the case, so that only runs with its file have it."""
    return mark.startswith(_FOUND)


def failures(*findings: Finding) -> dict[str, str]:
    """By the mark of each of their cases, a hash of all that was wrong in it."""
    words = (word for f in findings for word in f.marks.split() or [mark(f.case.rpartition("/")[2])])
    return {word.partition(":")[0]: word.partition(":")[2] for word in words}
