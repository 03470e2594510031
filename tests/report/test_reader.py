import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from opconform.errors import UserError
from opconform.report.matrix import Heading
from opconform.results.reader import read_columns, read_file, read_tracks
from opconform.results.records import WORST_FIRST, End


def verdicts(column):
    return {cell.op: cell.verdict for cell in column.cells.values()}


@pytest.fixture
def file(results):
    wrong = results.cell("exp", "fail", results.finding(summary="é ≠ e"))
    return results.write("run", [results.cell("add"), wrong, results.cell("sum")])


def test_a_file_cut_at_any_byte_is_an_incomplete_run(file):
    whole, complete = file.read_bytes(), read_file(file)
    named = whole.index(b'"planned":[') + len(b'"planned":[')
    for length in range(len(whole) - 1):
        file.write_bytes(whole[:length])
        if length < named:
            with pytest.raises(UserError, match="cut short"):
                read_file(file)
            continue
        column = read_file(file)
        assert Heading(column).state in ("incomplete", "not run")
        assert all(cell == complete.cells[key] or cell.verdict == "not-run" for key, cell in column.cells.items())
        assert sum(cell.verdict != "not-run" for cell in column.cells.values()) >= whole[:length].count(b"\n") - 1


def test_a_file_cut_before_its_name_does_not_hide_the_others(file):
    file.with_name("empty.jsonl").touch()
    file.with_name("begun.jsonl").write_bytes(file.read_bytes()[:30])
    assert read_columns([file.parent]) == [read_file(file)]


@given(st.data())
def test_damage_is_read_or_refused_and_never_a_traceback(file, data):
    whole = file.read_bytes()
    start = data.draw(st.integers(0, len(whole)))
    patch = data.draw(st.binary(max_size=4) | st.sampled_from([b"\n", b"null", b'"', b"[" * 5000, b"1e999", b"{}"]))
    damaged = file.with_name("damaged")
    damaged.write_bytes(whole[:start] + patch + whole[start + data.draw(st.integers(0, len(whole))) :])
    try:
        column = read_file(damaged)
    except UserError as error:
        assert str(error).startswith(str(damaged))
    else:
        assert set(column.run.planned) <= set(column.cells)


@given(st.lists(st.dictionaries(st.sampled_from("abcd"), st.sampled_from(WORST_FIRST)), min_size=1, max_size=4))
def test_the_newest_result_of_each_cell_wins_in_any_order(results, runs):
    files = [results.write("run", [results.cell(op, verdict) for op, verdict in run.items()]) for run in runs]
    expected = {op: "not-run" for run in runs for op in run}
    expected |= {op: verdict for run in runs for op, verdict in run.items() if verdict != "not-run"}
    assert verdicts(*read_columns(files)) == verdicts(*read_columns(files[::-1])) == expected


@given(st.text())
def test_any_text_comes_back_as_written(results, text):
    cell = results.cell(text, "fail", results.finding(text, details=[text]), note=text)
    assert list(read_file(results.write("run", [cell])).cells.values()) == [cell]


def test_a_file_as_an_editor_saves_it(file):
    clean = read_file(file)
    lines = [json.dumps(json.loads(line) | {"from_a_later_version": 1}) for line in file.read_text().splitlines()]
    file.write_bytes(("\r\n\r\n".join(lines) + "\r\n\r\n").encode("utf-8-sig"))
    assert read_file(file) == clean


def test_a_newer_format_is_refused_by_name(file):
    file.write_text('{"type": "run", "format": 3, "planned": "otherwise"}\n')
    with pytest.raises(UserError, match=f"{file.name}: result format 3 is newer"):
        read_columns([file.parent])


def test_a_bad_line_is_named(file):
    file.write_text(file.read_text().replace('"verdict":"fail"', '"verdict":"great"'))
    with pytest.raises(UserError, match=f"{file.name}:3: .*great"):
        read_file(file)


@pytest.mark.parametrize(
    "change", [{"build": "b"}, {"spec_hash": "x"}, {"version": "3"}, {"profile": "tf32"}, {"waivers": False}]
)
def test_results_under_other_conditions_do_not_merge(results, file, change):
    results.write("run", [results.cell("add", "crash")], **change)
    assert verdicts(*read_columns([file.parent])) == {"add": "crash"}


def test_files_of_format_1_merge_by_their_own_rule(results):
    wrong = [results.cell(op, "fail", results.finding()) for op in ("add", "exp", "sum")]
    results.write("run", wrong[:2], format=1, hardware={"driver": "1"})
    results.write("run", wrong[2:], format=1, seed=1)
    results.write("run", [results.cell("add")], format=1, hardware={"driver": "2"}, level="smoke")
    assert verdicts(*read_columns([results.root / "run"])) == {"add": "pass", "exp": "fail"}


def test_runs_are_ordered_by_time_whatever_their_zone(results):
    results.write("run", [results.cell("add", "fail")], started="2024-03-01T09:00:00+08:00")
    results.write("run", [results.cell("add", "pass")], started="2024-03-01T02:00:00Z")
    assert verdicts(*read_columns([results.root / "run"])) == {"add": "pass"}


def test_shards_keep_the_reason_that_one_gave_up(results):
    add, exp = results.cell("add"), results.cell("exp")
    results.write("run", [], pending=[add, exp], end=End(finished="", status="gave-up", note="died on every case"))
    results.write("run", [add], pending=[exp])
    (column,) = read_columns([results.root / "run"])
    assert (column.cells[add.key].verdict, column.cells[exp.key].note) == ("pass", "died on every case")
    assert Heading(column).state == "incomplete"


def test_subfolders_are_columns_of_their_own(results):
    results.write("run/pinned", [results.cell()], version="2.0")
    results.write("run/latest", [results.cell()], version="3.0")
    columns = read_tracks([results.root / "run"])
    assert {c.title: c.run.version for c in columns} == {"torch on cpu (latest)": "3.0", "torch on cpu (pinned)": "2.0"}
