import json

import pytest


@pytest.fixture
def changes(results, opconform):
    """Diff two runs of the given cells, expecting an exit status; return the kinds of change."""

    def diff(old, new, status, **fields):
        results.write("old", [results.cell("steady"), *old])
        results.write("new", [results.cell("steady"), *new], **fields)
        (column,) = json.loads(opconform("diff", "old", "new", "--format=json", status=status))["columns"]
        return [change["kind"] for change in column["changes"]]

    return diff


@pytest.mark.parametrize(
    ("old", "new", "kind", "status"),
    [
        ("pass", "pass", None, 0),
        ("fail", "fail", None, 0),
        ("not-run", "unsupported", None, 0),
        *(("pass", bad, "regression", 1) for bad in ("fail", "crash", "timeout", "fallback", "error", "differs")),
        ("differs", "fail", "regression", 1),
        ("fail", "crash", "regression", 1),
        ("unsupported", "fail", "regression", 1),
        *(("pass", gone, "lost-coverage", 1) for gone in ("unsupported", "not-run", None)),
        ("differs", "not-run", "lost-coverage", 1),
        ("fail", "not-run", "lost-coverage", 0),
        ("fail", "unsupported", "lost-coverage", 1),
        ("fail", "pass", "fix", 0),
        ("crash", "differs", "fix", 0),
        *((none, "pass", "new-coverage", 0) for none in ("unsupported", "not-run", None)),
        (None, "fail", "new-coverage", 0),
    ],
)
def test_changes_of_verdict(results, changes, old, new, kind, status):
    before, after = ([results.cell("add", verdict)] if verdict else [] for verdict in (old, new))
    assert changes(before, after, status) == ([kind] if kind else [])


@pytest.mark.parametrize(
    ("old", "new", "run", "kind"),
    [
        pytest.param([{}], [{}, {"case": "other"}], {}, "new-finding", id="a-second-finding"),
        pytest.param([{}], [{"symptom": "shape"}], {}, "new-finding", id="another-symptom"),
        pytest.param([{}], [{"case": "other"}], {}, "new-finding", id="another-case"),
        pytest.param([{}], [{"cases": 9}], {}, "new-finding", id="spread"),
        pytest.param([{"known": "tail"}], [{"case": "b", "tags": ["nan"]}], {"seed": 1}, "new-finding", id="replaced"),
        pytest.param([{}], [{"case": "other"}], {"seed": 1}, None, id="other-seed"),
        pytest.param([{"cases": 5}], [{"case": "other", "cases": 4}], {}, None, id="smallest-case-mended"),
        pytest.param([{"known": "tail"}], [{"case": "other", "known": "tail"}], {}, None, id="same-entry"),
        pytest.param([{}], [{"known": "tail"}], {}, None, id="entry-added"),
        pytest.param([{"known": "tail"}], [{}], {"waivers": False}, None, id="entries-off"),
        pytest.param([{}, {"case": "other"}], [{}], {}, "fix", id="one-of-two-mended"),
    ],
)
def test_findings_in_a_cell_that_already_failed(results, changes, old, new, run, kind):
    before, after = ([results.cell("add", "fail", *(results.finding(**f) for f in side))] for side in (old, new))
    assert changes(before, after, int(kind == "new-finding"), **run) == ([kind] if kind else [])


@pytest.mark.parametrize(
    ("check", "old", "verdict", "new", "kind"),
    [
        ("values", {"pass": 8, "unsupported": 2}, "partial", {"pass": 8, "unsupported": 2}, None),
        ("values", {"pass": 8, "unsupported": 2}, "partial", {"pass": 5, "unsupported": 5}, "lost-coverage"),
        ("values", {"unspecified": 2}, "unjudged", {"unspecified": 2}, None),
        ("values", {"pass": 2}, "unsupported", {"unsupported": 2}, "lost-coverage"),
        ("errors", {"pass": 2}, "unjudged", {"inconclusive": 2}, None),
        ("errors", {"pass": 2}, "unsupported", {"unsupported": 2}, None),
    ],
)
def test_a_pass_of_format_1_is_compared_by_its_counts(results, opconform, check, old, verdict, new, kind):
    results.write("old", [results.cell(check=check, counts=old)], format=1)
    results.write("new", [results.cell("add", verdict, check=check, counts=new)], spec_hash="other")
    (column,) = json.loads(opconform("diff", "old", "new", "--format=json", status=int(bool(kind))))["columns"]
    assert [change["kind"] for change in column["changes"]] == ([kind] if kind else [])


@pytest.mark.parametrize(
    ("old", "verdict", "new"),
    [
        (("fail", {"cases": 5}), "fail", {"case": "other", "cases": 4}),
        (("fail", {"fingerprint": "a"}), "fail", {"fingerprint": "b"}),
        (("fail", {}), "fail", {"summary": "2 of 17 elements wrong"}),
        (("crash", {"symptom": "crash"}), "fail", {}),
        (("differs", {"known": "flush"}), "fail", {"case": "other"}),
    ],
)
def test_a_known_finding_that_gives_way_to_an_uncovered_one(results, changes, old, verdict, new):
    before = results.cell("add", old[0], results.finding(**{"known": "tail"} | old[1]))
    assert changes([before], [results.cell("add", verdict, results.finding(**new))], 1)


def test_a_known_bug_that_returns_is_a_regression(results, changes):
    assert changes([results.cell()], [results.cell("add", "fail", results.finding(known="tail"))], 1) == ["regression"]


@pytest.mark.parametrize(
    ("old", "new", "worse"),
    [(0.5, 6, True), (0, 4, True), (3, 7.5, True), (0, 0.5, False), (2, 3, False), (6, 1, False)],
)
def test_accuracy_that_worsens_within_the_bound(results, changes, old, new, worse):
    before, after = ([results.cell(worst_ulp=ulp, worst_share=ulp / 8)] for ulp in (old, new))
    assert changes(before, after, 0) == (["accuracy"] if worse else [])


@pytest.mark.parametrize("kind", ["terminal", "markdown", "json"])
def test_every_format_names_the_op_the_versions_and_the_profile(results, opconform, kind):
    old = results.write("old", [results.cell("matmul")], version="2.0", versions={"numpy": "2.1"}, profile="tf32")
    wrong = results.cell("matmul", "fail", results.finding(blame="device"))
    new = results.write("new", [wrong], version="2.5", versions={"numpy": "2.4"}, profile="tf32")
    text = opconform("diff", old, new, "--format", kind, status=1)
    for fact in ("matmul", "2.0", "2.5", "numpy", "2.1", "2.4", "tf32", "the device's fault", "1 of 17"):
        assert fact in text


def test_a_column_that_vanished_is_one_line_and_a_regression(results, opconform):
    cells = [results.cell("add"), results.cell("exp", "fail")]
    results.write("old", cells, framework="jax")
    results.write("old", cells)
    results.write("new", cells)
    text = opconform("diff", "old", "new", status=1)
    assert "50% (1 of 2) → not run" in text
    assert "stopped running add, exp: now not run" in text


def test_a_truncated_run_has_lost_coverage(results, opconform):
    file = results.write("old", [results.cell("add"), results.cell("exp")])
    cut = results.root / "cut.jsonl"
    cut.write_bytes(b"".join(file.read_bytes().splitlines(keepends=True)[:3])[:-20])
    assert "incomplete: the result file ends early" in opconform("diff", file, cut, status=1)
    assert "No cell changed" in opconform("diff", file, file)


def test_a_diff_that_cannot_be_made_is_not_a_regression(results, opconform):
    results.write("old", [results.cell()])
    assert "absent" in opconform("diff", "old", "absent", status=4)
