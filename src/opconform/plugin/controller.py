"""The part of the plugin that one process has: result files, the progress display, the matrix and the exit status."""

import gc
import pickle
import shlex
import signal
from collections.abc import Generator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

import msgspec
import pytest

from opconform.console import harmless
from opconform.errors import Exit, UserError
from opconform.plugin import filters, junit
from opconform.plugin.handover import Copies, Handover, unpack
from opconform.plugin.items import cell_id
from opconform.plugin.progress import ProgressDisplay
from opconform.plugin.scheduling import DeviceScheduling
from opconform.plugin.summary import print_ending, print_opening
from opconform.report.text import count
from opconform.results import records
from opconform.run.baseline import Baseline
from opconform.run.huge import memory_needed
from opconform.run.isolation import ISOLATED
from opconform.run.recorder import Recorder
from opconform.run.session import Session

ProgressMark = tuple[str, str, Any]


class Controller:
    def __init__(self, config: pytest.Config, session: Session, baseline: Baseline | None) -> None:
        self._config, self._session, self._baseline = config, session, baseline
        options = session.options
        command, defaults = filters.recorded_command(config, options), filters.defaults(config, options)
        self._recorder = Recorder(session, command, shlex.join(filters.filters(config)), defaults, baseline)
        self._elsewhere = [cell for cell in session.plan if not cell.is_in_shard(*options.shard)]
        own = [cell for cell in session.plan if cell.is_in_shard(*options.shard)]
        self._memory = list(memory_needed(options, own))
        self._resumed = self._recorder.earlier_results() if options.resume else []
        done = {(cell.framework, cell.device, cell.key) for cell in self._resumed}
        self._done = [cell for cell in session.plan if (*cell.backend.column, cell.key) in done]
        self.skipped = {cell.id for cell in self._elsewhere + self._done}
        self._progress: ProgressDisplay | None = None
        self._handover, self._workers = b"", 0
        self._error = ""
        self._interrupted = False
        for ending in (signal.SIGTERM, signal.SIGHUP):
            if signal.getsignal(ending) is signal.SIG_DFL:  # nohup must still work
                signal.signal(ending, signal.default_int_handler)

    def pytest_report_header(self) -> str:
        options = self._session.options
        backends = ", ".join(f"{b.name} {b.description.version} on {b.device}" for b in self._session.backends)
        return harmless(f"opconform: {backends}; level {options.level}, seed {options.seed}")

    @pytest.hookimpl(optionalhook=True)
    def pytest_xdist_setupnodes(self, config: pytest.Config, specs: Sequence[Any]) -> None:
        session, self._workers = self._session, len(specs)
        session.close()  # each xdist worker starts its own backends
        is_remote = any(not spec.popen or spec.chdir for spec in specs)
        copies = Copies.of(session) if is_remote else None
        self._handover = pickle.dumps(
            Handover(session.options, session.descriptions, self.skipped, copies, self._baseline)
        )
        if is_remote:  # xdist passes these on, and no path of this machine means anything there
            arguments = (*ISOLATED, "-pno:cacheprovider", "--pyargs", "opconform.suites", f"-k={config.option.keyword}")
            config.invocation_params = replace(config.invocation_params, args=arguments)

    @pytest.hookimpl(optionalhook=True)
    def pytest_configure_node(self, node: Any) -> None:
        node.workerinput["opconform"] = self._handover

    @pytest.hookimpl(optionalhook=True)
    def pytest_xdist_make_scheduler(self, config: pytest.Config) -> DeviceScheduling | None:
        if config.option.dist != "load":
            return None
        devices = {cell.id: cell.backend.device for cell in self._session.plan}
        return DeviceScheduling(config, self._workers, devices, self._session.options)

    @pytest.hookimpl(trylast=True)
    def pytest_collection_finish(self, session: pytest.Session) -> None:
        if not self._config.option.collectonly:
            self._open([item.nodeid for item in session.items])

    @pytest.hookimpl(optionalhook=True)
    def pytest_xdist_node_collection_finished(self, ids: Sequence[str]) -> None:
        self._open(ids)

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        """pytest keeps every report to the end, so the results are taken off them, and those of set-ups dropped."""
        if self._terminal:
            self._terminal.stats.pop("", None)
        if error := getattr(report, "opconform_error", None):
            self._stop(error)
        if (encoded := vars(report).pop("opconform_cell", None)) and self._progress:
            cell = msgspec.json.decode(encoded, type=records.CellResult)
            try:
                self._recorder.add(cell)
                unpack(vars(report).pop("opconform_found", {}), self._session.options.saved_cases)
            except OSError as error:
                self._stop(self._cannot_write(error))
            self._progress.advance(cell.op, report.failed)

    @pytest.hookimpl(wrapper=True)
    def pytest_report_teststatus(self) -> Generator[None, ProgressMark, ProgressMark]:
        """The progress display stands in for thousands of dots."""
        status = yield
        return status if self._config.option.verbose > 0 else (status[0], "", "")

    def pytest_keyboard_interrupt(self, excinfo: pytest.ExceptionInfo[BaseException]) -> None:
        self._interrupted = excinfo.type is KeyboardInterrupt  # xdist ends a run with -x by a subclass

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        self._session.close()
        if not self._progress:
            return
        self._progress.stop()
        session.items.clear()  # to make room for the matrix
        gc.collect()
        try:
            status = self._recorder.close(self._interrupted)
        except OSError as error:
            self._error = self._error or self._cannot_write(error)
        if self._error:
            session.exitstatus = Exit.BAD_INPUT
        elif status == Exit.NOTHING_TESTED and self._is_empty_shard:
            session.exitstatus = Exit.OK
        elif status or session.exitstatus == pytest.ExitCode.NO_TESTS_COLLECTED:
            session.exitstatus = status

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_terminal_summary(self) -> Generator[None]:
        yield
        if not self._error and self._recorder.paths:
            own, folder = self._recorder.paths, self._session.options.report_dir
            omitted = [f"Left out: {omission}" for omission in self._session.omissions]
            print_ending(
                [] if self._is_empty_shard else own, folder, self._facts() + omitted, self._config.option.verbose > 0
            )

    def pytest_unconfigure(self, config: pytest.Config) -> None:
        """By now pytest has written its own file."""
        if (xml_path := getattr(config.option, "xmlpath", None)) and self._recorder.paths and not self._error:
            with suppress(UserError):  # the summary has named the file that cannot be read
                junit.complete(xml_path, self._recorder.paths, self._session.options.report_dir)

    def _facts(self) -> list[str]:
        """Of this run, and of no report."""
        options, planned, facts = self._session.options, count(len(self._session.plan), "cell"), []
        shard = "shard {}/{}".format(*options.shard)
        if self._is_empty_shard:
            facts.append(f"{shard} is empty: the other shards have all {planned}")
        elif self._elsewhere:
            facts.append(f"{shard} leaves {len(self._elsewhere):,} of {planned} to the other shards")
        if options.resume:
            facts.append(f"--resume reused {count(len(self._resumed), 'cell')} of {len(self._session.plan):,}")
        ran = {(run.framework, run.device) for run in self._recorder.runs}
        facts += self._baseline.cautions(sorted(ran)) if self._baseline else ()
        idle = (backend for backend in self._session.backends if backend.column not in ran)
        return facts + self._memory + [f"no cell of {backend.name} on {backend.device} is selected" for backend in idle]

    @property
    def _is_empty_shard(self) -> bool:
        return len(self._elsewhere) == len(self._session.plan)

    @property
    def _terminal(self) -> pytest.TerminalReporter | None:
        return self._config.pluginmanager.get_plugin("terminalreporter")

    def _open(self, node_ids: Sequence[str]) -> None:
        if self._progress:
            return
        chosen = set(map(cell_id, node_ids))
        to_run = [cell for cell in self._session.plan if cell.id in chosen]
        try:
            listed = {*to_run, *self._done, *self._elsewhere}
            self._recorder.open((cell for cell in self._session.plan if cell in listed), len(to_run) + len(self._done))
            for cell in self._resumed:
                self._recorder.add(cell)
        except OSError as error:
            raise pytest.UsageError(self._cannot_write(error)) from None
        print_opening(self._recorder.runs, self._facts())
        verbose = self._config.option.verbose > 0
        if self._terminal and not verbose:
            self._terminal.showfspath = False
        self._progress = ProgressDisplay(len(to_run), hidden=verbose)

    def _cannot_write(self, error: OSError) -> str:
        return f"cannot write to {self._session.options.report_dir}: {error.strerror}"

    def _stop(self, error: str) -> None:
        self._error = error
        pytest.exit(error, Exit.BAD_INPUT)
