"""What the dashboard says of histories in which something other than a verdict changes."""

import html
import re
from pathlib import Path

import pytest

from opconform.report import site


@pytest.fixture
def build(opconform):
    """The words of the first page, and changes.md."""

    def build():
        opconform("site", "runs", "--out", "site")
        page = re.sub(r"(?s)<(script|style).*?</\1>|<[^>]*>", " ", Path("site/index.html").read_text())
        return " ".join(html.unescape(page).split()), Path("site/changes.md").read_text()

    return build


def test_a_change_of_version_or_hardware_is_named_though_no_cell_changed(results, build):
    results.write("runs/a", [results.cell()], day=1, version="2.0", hardware={"processor": "Xeon"})
    results.write("runs/b", [results.cell()], day=2, version="2.1", hardware={"processor": "EPYC"})
    for text in build():
        assert "torch 2.0 → 2.1" in text and "hardware: processor Xeon → EPYC" in text


def test_a_change_of_hardware_in_one_shard_is_named(results, build):
    for day, processor in ((1, "Xeon"), (2, "EPYC")):
        results.write(f"runs/{day}", [results.cell("add")], day=day, hardware={"processor": processor})
        results.write(f"runs/{day}", [results.cell("exp")], day=day, hardware={"processor": "Xeon"})
    assert "processor Xeon → EPYC / Xeon" in build()[0]


def test_a_column_that_has_been_missing_for_two_nights_is_not_unchanged(results, build):
    results.write("runs/a", [results.cell()], day=1, framework="jax")
    for day, name in enumerate("abc", start=1):
        results.write(f"runs/{name}", [results.cell()], day=day)
    page, changes = build()
    for text in (page, changes):
        assert "jax on cpu is missing from the last 2 runs; it last ran in a (2024-03-01)." in text
    assert "Nothing is known of jax on cpu" in page


def test_two_empty_nights_claim_nothing(results, build):
    results.write("runs/2024-03-01", [results.cell()])
    for day in (2, 3):
        Path(f"runs/2024-03-0{day}").mkdir()
    page, changes = build()
    assert "The newest run has no results The last run with results was on 2024-03-01" in page
    for text in (page, changes):
        assert "No results from 2024-03-03, 2024-03-02." in text
        assert not re.search("No cell changed|No regressions|same verdicts|as it was", text)


def test_a_regression_after_a_gap_is_dated_against_the_last_night_that_ran(results, build):
    results.write("runs/2024-03-01", [results.cell()], day=1)
    Path("runs/2024-03-02").mkdir()
    results.write("runs/2024-03-05", [results.cell("add", "fail", results.finding())], day=5)
    page, _ = build()
    for fact in ("against 2024-03-01", "1 cell regressed", "since 2024-03-01", "No run on 2024-03-03 to 2024-03-04"):
        assert fact in page


def test_a_first_result_that_fails_is_shown_and_is_no_regression(results, build):
    results.write("runs/a", [results.cell()], day=1)
    results.write("runs/b", [results.cell(), results.cell("exp", "fail", results.finding())], day=2)
    page, _ = build()
    assert "No regressions" in page and "Fails in its first result: exp" in page


def test_an_unfinished_run_is_not_called_unchanged(results, build):
    results.write("runs/a", [results.cell("add")], pending=[results.cell("exp")], day=1)
    file = results.write("runs/b", [results.cell("add")], pending=[results.cell("exp")], day=2)
    file.write_text("".join(file.read_text().splitlines(keepends=True)[:2]))
    page, _ = build()
    assert "1 of 1 column did not finish" in page and "the run was killed" in page and "same verdicts" not in page


def test_a_new_crash_in_a_compiled_mode_among_many_columns(results, build, page):
    crash = results.finding("add/values/float32/compiled/small", "crash", summary="the worker died of SIGSEGV")
    for day in (1, 2):
        for device in ("cpu", "cuda"):
            for framework in ("jax", "paddle", "tensorflow", "torch"):
                outcome = ("crash", crash) if (day, device, framework) == (2, "cuda", "torch") else ("pass",)
                cells = [results.cell(), results.cell("add", *outcome, mode="compiled")]
                results.write(f"runs/{day}", cells, day=day, framework=framework, device=device, level="nightly")
    assert "add pass → crash values · float32 · compiled crash: the worker died of SIGSEGV" in build()[0]
    page.set_viewport_size({"width": 360, "height": 640})
    for query, symbols in {"": "✓" * 7 + "‼", "mode=eager": "✓" * 8, "device=cuda&mode=compiled": "✓✓✓‼"}.items():
        page.goto(f"{Path('site/index.html').resolve().as_uri()}?{query}")
        assert "".join(page.locator("[data-op=add] td:visible i").all_text_contents()) == symbols
        assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_the_oldest_nights_give_way_where_the_site_would_grow_too_large(results, build, monkeypatch):
    for day in range(1, 5):
        results.write(f"runs/n{day}", [results.cell()], day=day)
    build()
    assert len(list(Path("site").glob("night-*.html"))) == 3
    one_night = sum(file.stat().st_size for file in Path("site").glob("night-n2.*"))
    monkeypatch.setattr(site, "MOST_BYTES_OF_NIGHTS", 1.5 * one_night)
    build()
    assert sorted(file.name for file in Path("site").glob("night-*")) == ["night-n3.html", "night-n3.js", "night-n4.js"]
    assert "night-n2" not in Path("site/index.html").read_text() + Path("site/compare.html").read_text()
