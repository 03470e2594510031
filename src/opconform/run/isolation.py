"""The arguments that make pytest the same whatever the folder, and whichever plugins are installed."""

import os

ISOLATED = (
    f"--config-file={os.devnull}", "--noconftest", "--disable-plugin-autoload", "-popconform.plugin", "-pxdist.plugin",
    "--import-mode=importlib", "--assert=plain",
    "-pno:unraisableexception",  # which collects garbage five times on the way out
)  # fmt: skip
