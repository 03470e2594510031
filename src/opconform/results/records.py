"""The lines of a result file: one `Run`, a `Cell` for each result, and an `End` if the run got that far."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

FORMAT = 1

Verdict = Literal["error", "crash", "timeout", "fail", "fallback", "differs", "pass", "unsupported", "not-run"]
WORST_FIRST: tuple[Verdict, ...] = (
    "error", "crash", "timeout", "fail", "fallback", "differs", "pass", "unsupported", "not-run",
)  # fmt: skip
FAILING: frozenset[Verdict] = frozenset(WORST_FIRST[:5])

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


class Known(Struct):
    kind: Literal["bug", "convention"]
    reason: str
    source: str
    ticket: str | None = None
    expires: str | None = None


class Run(Struct, tag="run", kw_only=True):
    format: int = FORMAT
    run_id: str  # shared by the files of one run
    started: str  # ISO 8601, UTC
    framework: str
    device: str
    version: str  # the framework's
    versions: dict[str, str] = {}  # opconform, python, numpy and the like
    hardware: dict[str, str] = {}
    settings: dict[str, str] = {}  # TF32, CPU fallback and the like
    profile: str | None = None  # a named lower precision that the run was judged by
    waivers: bool = True  # whether known entries applied
    seed: int
    level: str
    spec_hash: str
    command: str = ""
    planned: list[CellKey]
    ops: dict[str, Op] = {}
    known: dict[str, Known] = {}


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


class Cell(Struct, tag="cell", kw_only=True):
    framework: str
    device: str
    op: str
    check: str
    dtype: str
    mode: str
    verdict: Verdict
    cases: int = 0
    counts: dict[str, int] = {}  # cases by verdict, and "unspecified"
    findings: list[Finding] = []
    worst_ulp: float | None = None  # the largest finite error
    worst_share: float | None = None  # the largest finite error as a share of what was allowed
    seconds: float = 0.0
    note: str = ""  # why it is unsupported or was not run

    @property
    def key(self) -> CellKey:
        return self.op, self.check, self.dtype, self.mode

    @property
    def new_findings(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.known is None]


class End(Struct, tag="end", kw_only=True):
    finished: str
    status: Literal["complete", "interrupted", "gave-up"]
    note: str = ""
    stale: list[str] = []  # known entries whose cells all ran, and that matched nothing


def not_run(run: Run, key: CellKey, note: str = "") -> Cell:
    op, check, dtype, mode = key
    return Cell(
        framework=run.framework, device=run.device, op=op, check=check, dtype=dtype, mode=mode,
        verdict="not-run", note=note,
    )  # fmt: skip
