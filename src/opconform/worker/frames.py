"""The part of an error's traceback that lies inside the backend."""

import linecache
import re
import traceback

MOST_FRAMES = 8
_INSTALLED = re.compile(r".*/(?:site|dist)-packages/")


def backend_frames(error: BaseException) -> tuple[str, ...]:
    """As Python prints them, the innermost last. Of an error that was wrapped, they go on into the first one."""
    frames: list[tuple[str, int, str]] = []
    for each in filter(None, (error, error.__cause__)):
        frames += [
            (frame.f_code.co_filename, line, frame.f_code.co_name)
            for frame, line in traceback.walk_tb(each.__traceback__)
            if not _is_ours(str(frame.f_globals.get("__name__")))
        ]
    if not frames:
        return ()
    left_out = len(frames) - MOST_FRAMES
    lines = ["traceback, inside the backend:", *([f"  ({left_out} outer frames left out)"] if left_out > 0 else [])]
    for file, line, function in frames[-MOST_FRAMES:]:
        lines.append(f'  File "{_INSTALLED.sub("", file)}", line {line}, in {function}')
        if source := linecache.getline(file, line or 0).strip():
            lines.append(f"    {source[:160]}")
    return tuple(lines)


def _is_ours(module: str) -> bool:
    return module.startswith("opconform.") or module == "contextlib"
