"""The lines of a result file: one `Run`, a `CellResult` for each result, and an `End` if the run got that far."""

from collections.abc import Iterable
from typing import Literal, get_args

from msgspec import Struct

FORMAT = 2

Verdict = Literal[
    "error", "crash", "timeout", "fail", "fallback", "differs", "partial", "pass", "unjudged", "unsupported", "not-run",
]  # fmt: skip
WORST_FIRST: tuple[Verdict, ...] = get_args(Verdict)
FAILING: frozenset[Verdict] = frozenset({"error", "crash", "timeout", "fail", "fallback"})
CONFORMING: frozenset[Verdict] = frozenset({"differs", "partial", "pass"})
JUDGED = FAILING | CONFORMING
Level = Literal["smoke", "standard", "nightly", "huge"]
LEVELS: tuple[str, ...] = get_args(Level)

CellKey = tuple[str, str, str, str]
"""Op, check, dtype and mode."""


def worst(verdicts: Iterable[Verdict]) -> Verdict:
    return min(verdicts, key=WORST_FIRST.index, default="not-run")


class Op(Struct):
    """What a report says of an op, so that reports need no spec."""

    family: str
    summary: str
    semantics: str = ""
    accuracy: str = ""
    api: str | None = None  # the binding's source; None where the framework has none
    composed: bool = False
    jitted: bool = False  # whether the binding compiles its call in the eager mode too
    borrowed_from: str = ""  # the framework and version whose function was the reference; empty if that is independent


class Known(Struct):
    kind: Literal["bug", "convention"]
    reason: str
    source: str
    ticket: str | None = None
    expires: str | None = None
    blanket: bool = False  # whether it is among the `blankets` of a cell; set on reading, as the cells come later


class Selection(Struct, kw_only=True):
    """How a run was cut down, and by whose word."""

    catalogue: int  # how many ops there were to choose from
    checks: list[str] = []  # those that were named, if that left others out; so are the next two
    dtypes: list[str] = []
    modes: list[str] = []
    deselected: int = 0  # cells that pytest left out
    filters: str = ""  # the arguments by which it did
    defaults: list[str] = []  # each place but the command line that gave options, and which


class Run(Struct, tag="run", kw_only=True):
    format: int = FORMAT
    run_id: str  # shared by the files of one run
    started: str  # ISO 8601, UTC
    framework: str
    device: str
    version: str  # the framework's
    provider: str = ""  # the distribution that the adapter comes from, and its version
    build: str = ""  # the user's own label
    versions: dict[str, str] = {}  # opconform, python, numpy and the like
    hardware: dict[str, str] = {}
    settings: dict[str, str] = {}  # TF32, CPU fallback and the like
    fallback_checked: bool | None = None  # whether work done on the CPU would have shown; None on the CPU itself
    profile: str | None = None  # a named lower precision that the run was judged by
    waivers: bool = True  # whether known entries applied
    seed: int
    level: str
    examples: int | None = None  # as --examples gave it
    spec_hash: str
    command: str = ""
    selection: Selection | None = None
    planned: list[CellKey]
    ops: dict[str, Op] = {}
    known: dict[str, Known] = {}
    expired: list[str] = []  # known entries that would apply, were they not past their date


class Finding(Struct, kw_only=True):
    """The cases of a cell that fail by one cause, told through the smallest of them."""

    case: str
    symptom: str
    known: str | None = None  # a key of `Run.known`
    cases: int = 1
    summary: str = ""
    details: list[str] = []
    tags: list[str] = []  # the input tags that every wrong element shares
    blame: Literal["device", "framework"] | None = None
    rerun: str = ""
    fingerprint: str = ""  # of which elements of `case` are wrong and how; equal for the same failure
    marks: str = ""  # MARK:HASH for each of its cases; see `marks.failures`
    carried: bool = False  # whether it comes from an earlier run, and the later ones did not replace it
    flaky: bool = False  # whether a later run of the same build passed one of its cases


class Trail(Struct, omit_defaults=True):
    """With its run's level, this tells which cases a cell judged, and under which known entries."""

    passed: str = ""  # marks: of the saved cases that passed, and at the smoke level of all that did
    refused: str = ""  # marks of the unsupported cases
    skipped: str = ""  # marks of the cases that were not run, or were inconclusive
    entries: str = ""  # a hash of the known entries about the cell, if it has findings
    pins: str = ""  # and one of the pins


class CellResult(Struct, tag="cell", kw_only=True):
    framework: str
    device: str
    op: str
    check: str
    dtype: str
    mode: str
    verdict: Verdict
    cases: int = 0
    counts: dict[str, int] = {}  # cases by verdict, and those that are "unspecified" or "inconclusive"
    findings: list[Finding] = []
    worst_ulp: float | None = None  # the largest finite error
    worst_share: float | None = None  # the largest finite error as a share of what was allowed
    seconds: float = 0.0
    note: str = ""  # why it, or a part of it, is unsupported, unjudged or was not run
    refused: str = ""  # what the unsupported cases share, where others were judged
    trail: Trail | None = None
    blankets: list[str] = []  # the known entries that would cover whatever went wrong here, by one of their symptoms

    @property
    def key(self) -> CellKey:
        return self.op, self.check, self.dtype, self.mode

    @property
    def new_findings(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.known is None]

    @property
    def is_flaky(self) -> bool:
        return any(finding.flaky for finding in self.findings)


class End(Struct, tag="end", kw_only=True):
    finished: str
    status: Literal["complete", "interrupted", "gave-up"]
    note: str = ""
    stale: list[str] = []  # known entries whose cells all ran, and that matched nothing


def not_run(run: Run, key: CellKey, note: str = "") -> CellResult:
    op, check, dtype, mode = key
    return CellResult(
        framework=run.framework, device=run.device, op=op, check=check, dtype=dtype, mode=mode,
        verdict="not-run", note=note,
    )  # fmt: skip
