"""`opconform call`, the cases that it saves, and `opconform list --cases`."""

import shlex
from pathlib import Path

import numpy as np
import pytest

from opconform.cases.case import Scope
from opconform.cases.given import given_case
from opconform.cases.sources import added_cases, invalid_cases, valid_cases
from opconform.oracle import keeping, words
from opconform.spec import npy
from opconform.spec.catalog import Catalog

RIGHT, WRONG = "--framework=toy:Right", "--framework=toy:Subtracts"
KNOWN = "entries: {minus: {kind: bug, reason: It subtracts., source: TOY-1, ops: add, symptom: value, rank: [1, 1]}}"


def case_of(op, *arguments, dtype=None):
    spec = Catalog()[op]
    return given_case(spec, words.read(arguments, spec.model, dtype), dtype)


def test_it_says_what_the_spec_requires_and_what_each_backend_did(cli):
    np.save("x.npy", np.array([1, 2], np.float16))
    done = cli("call", "add", "x=x.npy", "y=[10, 20]", "--framework=toy:Right,toy:Subtracts")
    assert done.exit_code == 1
    said, right, wrong = done.output.partition("\nPASS add/values/float16/eager")
    assert "out = float16[2] [11.0, 22.0]" in said
    assert "correctly rounded" in said
    assert right
    assert "judged: shapes, dtypes and 2 elements" in wrong
    assert "returned float16[2] [-9.0, -18.0]" in wrong
    assert "out[1] = -18.0, expected 22.0" in wrong


def test_a_file_is_read_however_long_its_path_is(tmp_path):
    file = tmp_path / ("a" * 150) / ("b" * 150) / "x (1).npy"
    file.parent.mkdir(parents=True)
    np.save(file, np.array([1, 2], np.float32))
    assert case_of("exp", f"x={file}").args["x"].tolist() == [1, 2]


def test_a_known_entry_is_shown_and_covers_the_call(cli):
    Path("known.yaml").write_text(KNOWN)
    done = cli("call", "add", "x=[1]", "y=[2]", WRONG, "--known=known.yaml")
    assert done.exit_code == 0
    assert "KNOWN (minus)" in done.output
    assert "TOY-1" in done.output


@pytest.mark.parametrize(
    ("call", "status", "lines"),
    [
        ("add x=float32[2] y=float32[3] --framework=toy:Right", 0, ["must raise", "raised ValueError"]),
        ("add x=float32[2] y=float32[3] --framework=toy:AcceptsAnything", 1, ["invalid call accepted"]),
        ("exp x=int32[2] --framework=toy:Right", 5, ["left open", "UNJUDGED", "returned float64[2]"]),
        ("add x=float32[2] y=float64[2] --framework=toy:Right", 5, ["left open", "y is float64 beside float32"]),
        ("add x=float32[4] y=float32[4] --framework=toy:Segfaults", 1, ["CRASH", "SIGSEGV"]),
        ("sin x=[1] --framework=toy:Right", 5, ["no binding for sin"]),
        ("exp x=[1] --framework=toy:Right --mode=graph", 5, ["no graph mode"]),
    ],
)
def test_verdicts_and_statuses(cli, call, status, lines):
    done = cli("call", *call.split())
    assert (done.exit_code, [line for line in lines if line not in done.output]) == (status, []), done.output


def test_an_entry_that_picks_broken_cases_covers_a_call_that_breaks_the_same_rule(cli):
    entry = "{kind: bug, reason: r, source: s, ops: add, symptom: missing-error, broken: '*-mismatched'}"
    Path("known.yaml").write_text(f"entries: {{unchecked: {entry}}}")
    done = cli("call", "add", "x=[1,2]", "y=[1,2,3]", "--framework=toy:AcceptsAnything", "--known=known.yaml")
    assert (done.exit_code, "KNOWN (unchecked)" in done.output) == (0, True), done.output


@pytest.mark.parametrize(
    ("call", "message"),
    [
        ("softmx x=[1]", "did you mean 'softmax'?"),
        ("softmax x=[1] axs=0", "did you mean 'axis'?"),
        ("softmax axis=0", "the argument 'x' is missing"),
        ("softmax x", "write NAME=VALUE"),
        ("softmax x=[1] x=[2]", "given twice"),
        ("softmax x=[1,", "x: cannot read"),
        ("softmax x=[[1],[2,3]]", "x: the values hold rows of unequal length"),
        ("softmax x=flot16[2]", "did you mean 'float16'?"),
        ("softmax x=float32[-1]", "x: shape"),
        ("softmax x=float32[99999,99999]", "more than the limit"),
        ("softmax x=[1] axis=last", "axis: takes whole numbers"),
        ("softmax x=float16[2] --dtype=float32", "own tensors are float16"),
        ("softmax x=[1] --frame=torch", "--frame"),
        ("sum x=[1] keepdims=maybe", "takes true or false"),
        ("pad x=[1] pads=[[0,0]] mode=reflct", "did you mean 'reflect'?"),
        ("exp x=absent.npy", "absent.npy: no such file"),
        ("exp x=text.npy", "text.npy: not an array"),
        ("exp x=zipped.npz", "zipped.npz: not an array"),
        ("exp x=pickled.npy", "pickled.npy: holds pickled objects"),
        ("exp x=words.npy", "words.npy: holds <U1"),
        ("exp x=short.npy", "short.npy: cut short"),
        ("exp x=large.npy", "large.npy: larger than the limit of 256 MiB"),
        ("exp x=good.npy --emit=good.npy", "one of this command's inputs"),
        ("exp x=[1] --save=other.yaml", "no file of cases of exp"),
    ],
)
def test_bad_input_is_refused_by_name(cli, call, message):
    np.save("good.npy", np.ones(9))
    np.save("pickled.npy", np.array([{}]))
    np.save("words.npy", np.array(["a"]))
    np.savez("zipped.npz", np.ones(2))
    Path("text.npy").write_text("1, 2")
    Path("other.yaml").write_text("op: sin\ncases: {}")
    Path("short.npy").write_bytes(Path("good.npy").read_bytes()[:-8])
    with Path("large.npy").open("wb") as file:
        file.truncate(npy.MAX_BYTES + 1)
    done = cli("call", *call.split())
    assert (done.exit_code, message in done.output) == (4, True), done.output


def test_files_of_any_byte_order_layout_and_dtype(cli):
    values = np.arange(6.0).reshape(2, 3)
    np.save("odd.npy", np.asfortranarray(values.astype(">f4")))
    np.save("raw.npy", values.astype("bfloat16"))
    assert case_of("exp", "x=odd.npy").args["x"].tobytes() == values.astype("f4").tobytes()
    for name in ("odd", "raw"):
        assert (
            case_of("exp", f"x={name}.npy", dtype="bfloat16").args["x"].tobytes() == values.astype("bfloat16").tobytes()
        )


@pytest.mark.parametrize(
    "call",
    [
        "add x=bfloat16[3]{-nan,-0.0,1e-40} y=bfloat16[300,3]",
        "add x=float32[2] y=float16[2]",
        "add x=complex64[2]{1+2j,nan} y=complex64[]",
        "add x=uint64[1]{18446744073709551615} y=uint64[1]{1}",
        "concat xs=[float16[0,2],float16[40,2]] axis=0",
        "pad x=bool[2] pads=((1,0),) value=true",
        "sum x=int8[2,2] axis=None dtype=int32",
        "softmax x=float64[2] axis=3",
        "exp x=int32[2]",
    ],
)
def test_a_saved_call_comes_back_bit_for_bit(cli, call):
    op, *arguments = call.split()
    case, file = case_of(op, *arguments), Path("mine/cases.yaml")
    name = keeping.keep(file, Catalog()[op], case)
    (again,) = added_cases(Scope(Catalog([file.parent])[op], case.dtype))
    assert (again.name, type(again.answer)) == (name, type(case.answer))
    assert keeping.keep(Path("again.yaml"), Catalog()[op], again) == name  # which is a digest of the arguments


def test_saved_and_written_cases_join_a_stock_op(cli, opconform):
    np.save("x.npy", np.ones(100, np.float16))
    Path("mine.yaml").write_text("op: add\ncases:\n  by-hand: {args: {x: {file: x.npy}, y: [2]}}  # from a report\n")
    Path("known.yaml").write_text(KNOWN)
    saved = cli("call", "add", "x=[[1,2]]", "y=[3]", RIGHT, "--save=mine.yaml").output
    assert "# from a report" in Path("mine.yaml").read_text()
    command = shlex.split(saved.split("`")[1])[1:]
    ran = opconform(*command, WRONG, "--level=smoke", "--check=values", "--dtype=float16,float32")
    assert ran.status == 1
    flags = ("--specs=mine.yaml", WRONG, "--known=known.yaml")
    assert "KNOWN (minus)" in cli("repro", "add/values/float16/eager/by-hand", *flags).output
    listed = cli("list", "--cases", "--op=add", "--level=smoke", "--check=values", "--specs=mine.yaml").output
    assert "add/values/float16/eager/by-hand x=float16[100] y=float16[1]{2.0}\n" in listed
    assert sum(cell.cases for cell in ran.cells) == listed.count("/float16/") + listed.count("/float32/")


def test_added_cases_change_no_other_case(cli):
    Path("mine.yaml").write_text("op: flip\ncases: {mine: {args: {x: {shape: [5, 6]}, axis: 0}}}")
    stock, mine = (Scope(Catalog(specs)["flip"], "float32") for specs in ([], [Path("mine.yaml")]))
    for cases in (valid_cases, invalid_cases):
        assert [case.name for case in cases(mine) if case.name != "mine"] == [case.name for case in cases(stock)]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("op: addd\ncases: {}", "mine.yaml:1: op: unknown op 'addd'; did you mean 'add'?"),
        (
            "op: add\ncases:\n  special-values: {args: {x: 1, y: 1}}",
            "mine.yaml:3: cases.special-values: the op already",
        ),
        ("op: add\ncases:\n  a: {args: {x: {file: no.npy}, y: 1}}", "mine.yaml:3: cases.a.args.x: "),
        ("op: add\ncases:\n  a: {args: {x: 1, yy: 1}}", "mine.yaml:3: cases.a.args.yy: unknown argument"),
        ("op: add\ncases:\n  a: {args: {x: 1, y: 1}, expect: {values: 3}}", "the reference gives 2.0"),
    ],
)
def test_a_bad_file_of_cases_is_refused_with_its_line(cli, text, message):
    Path("mine.yaml").write_text(text)
    done = cli("list", "--cases", "--op=add", "--level=smoke", "--specs=mine.yaml")
    assert (done.exit_code, message in done.output) == (4, True), done.output


def test_a_listed_case_can_be_called_as_it_is_printed(cli):
    lines = cli("list", "--cases", "--op=pad", "--level=smoke", "--check=values", "--dtype=float32").output.splitlines()
    cases = list(valid_cases(Scope(Catalog()["pad"], "float32", "smoke")))
    assert len(lines) == len(cases) > 5
    for line, case in zip(lines, cases, strict=True):
        case_id, *arguments = line.split()
        assert case_id == f"pad/values/float32/eager/{case.name}"
        assert case.size > words.SHOWN_VALUES or repr(case_of("pad", *arguments).args) == repr(case.args)
