"""The lines of a result file: one `Run`, a `CellResult` for each result, and an `End` if the run got that far."""

from collections.abc import Iterable
from typing import Literal, get_args

from msgspec import Struct

FORMAT = 2
NEW_FAILURE = "a failure that the baseline does not have"  # as a cell's `worse`; any other is a lost kernel

Verdict = Literal[
    "error", "crash", "timeout", "fail", "fallback", "differs", "partial", "pass", "unjudged", "unsupported", "not-run",
]  # fmt: skip
WORST_FIRST: tuple[Verdict, ...] = get_args(Verdict)
FAILING: frozenset[Verdict] = frozenset({"error", "crash", "timeout", "fail", "fallback"})
CONFORMING: frozenset[Verdict] = frozenset({"differs", "partial", "pass"})
JUDGED = FAILING | CONFORMING
Level = Literal["smoke", "standard", "nightly", "huge"]
LEVELS: tuple[str, ...] = get_args(Level)

WORKLOAD_CHECK = "workload"
# By whether the run is thrifty. A gradient costs such a backend two compilations or more.
GLANCE_CHECKS = {False: ("values", "errors", "gradients"), True: ("values", "errors")}
OUT_OF_TIME = "the time of --budget ran out"  # as the `note` of a cell that it left out or cut short

CellKey = tuple[str, str, str, str]
"""Op, check, dtype and mode."""


def worst(verdicts: Iterable[Verdict]) -> Verdict:
    return min(verdicts, key=WORST_FIRST.index, default="not-run")


def verdict_of(symptom: str, is_convention: bool) -> Verdict:
    """Of one problem. A symptom that is itself a verdict, such as a crash, stays so under any known entry."""
    usual: Verdict = "differs" if is_convention else "fail"
    return next((verdict for verdict in FAILING if verdict == symptom), usual)


def level_rank(level: str) -> int:
    """A file of a later release may name a level that this one lacks, which then counts as the lowest."""
    return LEVELS.index(level) if level in LEVELS else 0


class Op(Struct):
    """What a report says of an op, so that reports need no spec."""

    family: str
    summary: str
    semantics: str = ""
    accuracy: str = ""
    api: str | None = None  # the binding's source; None where the framework has none
    composed: bool = False
    jitted: bool = False  # whether the binding compiles its call in the eager mode too
    example: str = ""  # the arguments of a small call
    usage: str = ""  # that call, as a user of the framework would write it
    borrowed_from: str = ""  # the framework and version whose function was the reference; empty if that is independent
    private: bool = False  # whether its spec is a user's, which may have the name of a stock op


class Known(Struct):
    kind: Literal["bug", "convention"]
    reason: str
    source: str
    ticket: str | None = None
    expires: str | None = None
    blanket: bool = False  # whether it is among the `blankets` of a cell; set on reading, as the cells come later
    ops: list[str] = []  # names or globs
    symptom: str = ""  # the first that it names


class Selection(Struct, kw_only=True):
    """How a run was cut down, and by whose word."""

    catalogue: int  # how many ops there were to choose from
    checks: list[str] = []  # those that were named, if that left others out; so are the next two
    dtypes: list[str] = []
    modes: list[str] = []
    glance: bool = False  # whether it kept to `GLANCE_CHECKS` in the primary dtypes, and values in bfloat16
    thrifty: bool = False  # whether it left more out, as the backend compiles each shape
    deselected: int = 0  # cells that pytest left out
    filters: str = ""  # the arguments by which it did
    defaults: list[str] = []  # each place but the command line that gave options, and which
    inapplicable: list[str] = []  # the ops that were asked for, and to which none of the checks applies


class WorkloadCall(Struct, omit_defaults=True):
    """A distinct call that a traced script made, and the cases whose outcomes decide its fate."""

    op: str  # as PyTorch names it, such as `aten.mm.default`
    arguments: str
    count: int
    phase: str = "forward"  # or `backward` or `optimizer`
    kind: Literal["computes", "view", "bookkeeping"] = "computes"
    tests: list[str] = []  # OP/DTYPE/STEM; its cases are those of that op and dtype whose names start with the stem
    uncovered: str = ""  # why no spec covers it
    unjudged: str = ""  # why a spec does, and it still lacks a test


class Workload(Struct, omit_defaults=True):
    calls: list[WorkloadCall]
    about: str = ""
    stock: bool = False
    incomplete: str = ""  # how the script ended, if not at its end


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
    workloads: dict[str, Workload] = {}  # by name; one that --dtype recast is `NAME in DTYPE`
    core_aten: list[str] = []  # PyTorch's Core ATen ops, if the cells say which ATen ops they ran
    baseline: list[str] | None = None  # the ids of the runs that it was held against


class Pattern(Struct, omit_defaults=True):
    """What all the failures of a new finding have in common."""

    calls: list[str] = []  # what their calls have, and some others of the cell lack, as in `shape=zero-size`
    broken: list[str] = []  # each way in which they were made invalid, if all were
    messages: list[str] = []  # the first lines of their messages, or their common start if they are many
    inputs: list[str] = []  # the tags of every wrong element's inputs, right value and wrong value
    expected: list[str] = []
    got: list[str] = []
    wrong: int = 0  # elements
    share: float = 0.0  # of all those of their tensors
    tail: int | None = None  # in most cases the wrong elements lie after the last whole block of this length
    blocks: list[int] = []  # each length of which that is so in all cases
    factor: float | None = None  # each is so many times its right value
    fits: str = ""  # a float of fewer digits that holds each wrong value
    max_ulp: int | None = None  # the largest error, if all are right in their leading digits


class Failure(Struct, array_like=True, frozen=True, omit_defaults=True):
    """One thing that went wrong in one case."""

    case: str  # its name
    fingerprint: str
    tensor: str = ""  # a hash of its label, if elements are wrong
    ulps: float | None = None  # the largest error, if that is finite
    elements: str = ""  # see `elements.pack`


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
    pattern: Pattern | None = None  # of a new finding; so are the failures
    failures: list[Failure] = []
    aten: list[str] = []  # the ATen ops that `case` runs; only the one that raised, if one did
    in_baseline: bool = False  # whether the run's baseline had all of it
    worse_in: list[str] = []  # if it had only a part: the names of the other cases
    size: int | None = None  # of the largest input of `case`
    ulp: float | None = None  # the largest error in it
    inputs: dict[str, str] = {}  # of a small case, the values of the tensors that `details` does not spell out


OpenOutcome = Literal["returns", "raises", "crashes", "hangs", "unsupported"]
ReplayOutcome = Literal["present", "fixed", "fails-otherwise", "unjudged", "lost"]


class OpenCall(Struct):
    """What a backend did on a call that the spec leaves open."""

    case: str  # its name
    why: str
    call: str
    outcome: OpenOutcome
    answer: str = ""  # the outputs, or the error


class Closest(Struct):
    """The case of a cell that came closest to its bound."""

    size: int  # of its largest input
    ulp: float | None  # its largest error, if that is finite


class Trail(Struct, omit_defaults=True):
    """With its run's level, this tells which cases a cell judged, and under which known entries."""

    passed: str = ""  # marks: of the saved cases that passed, and at the smoke level of all that did
    refused: str = ""  # marks of the unsupported cases
    skipped: str = ""  # marks of the cases that were not run, or were inconclusive
    entries: str = ""  # a hash of the known entries about the cell, if it has findings
    pins: str = ""  # and one of the pins
    outcomes: dict[str, str] = {}  # by the name of each case, in a cell whose cases come from workloads


class Coverage(Struct, kw_only=True):
    """What a cell of programs reached. A goal is a pattern, such as a pair of ops, that some program must have."""

    goals: int
    reached: int  # by a program that was judged
    unfit: int  # those for which no program with one right answer was found
    pairs: int  # of a producer and its consumer, in the programs that were judged
    calls: int  # in the cell's mode, with those of shrinking: each is a compilation unless the mode is eager
    missed: list[str] = []  # the first few


class AtenOps(Struct, omit_defaults=True):
    """The ATen ops under a sample of a cell's cases."""

    right: list[str] = []  # of cases that passed
    missing: list[str] = []  # that refused a case as unsupported


class CellResult(Struct, tag="cell", kw_only=True):
    framework: str
    device: str
    op: str
    check: str
    dtype: str
    mode: str
    verdict: Verdict
    cases: int = 0
    elements: int = 0  # summed over its cases: those of the largest input
    counts: dict[str, int] = {}  # cases by verdict, and those that are "unspecified" or "inconclusive"
    findings: list[Finding] = []
    worst_ulp: float | None = None  # the largest finite error
    worst_share: float | None = None  # the largest finite error as a share of what was allowed
    seconds: float = 0.0
    note: str = ""  # why it, or a part of it, is unsupported, unjudged or was not run
    refused: str = ""  # what the unsupported cases share, where others were judged
    trail: Trail | None = None
    coverage: Coverage | None = None  # only of programs
    blankets: list[str] = []  # the known entries that would cover whatever went wrong here, by one of their symptoms
    aten: AtenOps | None = None
    worse: str | None = None  # how it is worse than in the run's baseline; empty if it is not, and None without one
    closest: Closest | None = None
    open_calls: list[OpenCall] = []
    replays: dict[str, ReplayOutcome] = {}  # by known bug, how its kept case came out, if it had to run

    @property
    def key(self) -> CellKey:
        return self.op, self.check, self.dtype, self.mode

    @property
    def new_findings(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.known is None]

    @property
    def has_refusals(self) -> bool:
        """Whether it, or any of its cases, is unsupported."""
        return "unsupported" in (self.verdict, *self.counts)

    @property
    def has_lost_a_kernel(self) -> bool:
        return bool(self.worse) and self.worse != NEW_FAILURE

    @property
    def only_replays(self) -> bool:
        """Whether it ran only for the sake of kept cases."""
        return bool(self.replays) and self.cases <= len(self.replays)

    @property
    def is_out_of_time(self) -> bool:
        return self.note == OUT_OF_TIME

    @property
    def is_flaky(self) -> bool:
        return any(finding.flaky for finding in self.findings)


class End(Struct, tag="end", kw_only=True):
    finished: str
    status: Literal["complete", "interrupted", "gave-up"]
    note: str = ""
    stale: list[str] = []  # known entries whose cells all ran, and that matched nothing


def not_run(framework: str, device: str, key: CellKey, note: str = "") -> CellResult:
    op, check, dtype, mode = key
    return CellResult(
        framework=framework, device=device, op=op, check=check, dtype=dtype, mode=mode,
        verdict="not-run", note=note,
    )  # fmt: skip
