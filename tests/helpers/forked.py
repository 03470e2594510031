"""`python -m opconform` in a real process, forked from one that has done the imports: most of a short run."""

import atexit
import multiprocessing
import os
import runpy
import sys
import tempfile
from pathlib import Path
from subprocess import CompletedProcess

from opconform import yamlfile

SECONDS = 1500

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(["opconform.cli", "opconform.plugin", "xdist.plugin", "hypothesis", "scipy.special"])


def opconform(*words, cwd=None, **variables):
    """A variable that is read during those imports has no effect here."""
    words, folder = list(map(str, words)), str(cwd or Path.cwd())
    with tempfile.NamedTemporaryFile("r") as out, tempfile.NamedTemporaryFile("r") as err:
        arguments = words, folder, os.environ | variables, yamlfile.parsed, out.name, err.name
        process = _FORKS.Process(target=_run, args=arguments)
        process.start()
        try:
            process.join(SECONDS)
        finally:
            process.kill()
        return CompletedProcess(words, process.exitcode, out.read(), err.read())


def _run(words, folder, environment, parsed, out, err):
    yamlfile.parsed.update(parsed)
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    sys.path[:0] = [folder, *environment.get("PYTHONPATH", "").split(os.pathsep)]
    sys.argv[1:] = words
    os.dup2(os.open(out, os.O_WRONLY | os.O_APPEND), 1)
    os.dup2(os.open(err, os.O_WRONLY | os.O_APPEND), 2)
    try:
        runpy.run_module("opconform", run_name="__main__")
    finally:
        atexit._run_exitfuncs()  # which multiprocessing leaves out
