"""What qualifies a score stands beside it, in every format."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from opconform.results.records import Known, Op, Selection

BESIDE_THE_SCORE = (
    "1 flaky cell", "build: r7, acme 1.0", "CPU fallback", "1 blanket waiver", "1 cell partly supported",
)  # fmt: skip


@pytest.fixture
def folder(results):
    cell, finding = results.cell, results.finding
    run = {
        "framework": "acme", "device": "npu", "build": "r7", "provider": "acme 1.0", "fallback_checked": False,
        "known": {"all": Known("bug", "Anything.", "none")}, "expired": ["old"],
        "ops": {"sum": Op("basic", "Sums.", api="lib.sum", jitted=True)},
        "selection": Selection(catalogue=200, dtypes=["float32"], defaults=["../pyproject.toml: --dtype=float32"]),
    }  # fmt: skip
    partial = cell("sum", "partial", counts={"pass": 7, "unsupported": 3}, refused="over 1,000 elements")
    waived = cell("exp", "fail", finding(known="all"), blankets=["all"])
    results.write("runs/monday", [cell("tan", "fail", finding())], **run | {"build": "r6"})
    results.write("runs/monday", [cell("add", "fail", finding()), partial, waived, cell("abs", "unjudged")], **run)
    results.write("runs/monday", [cell("add")], **run)
    results.write("runs/monday", [cell("add", "unjudged")], framework="hollow", selection=run["selection"])
    return "runs/monday"


@pytest.mark.parametrize("kind", ["html", "markdown", "findings", "csv", "badge", "diff"])
def test_every_format_qualifies_the_score(folder, opconform, kind):
    if kind == "badge":
        opconform("site", "runs", "--out=site")
        text = Path("site/badge.svg").read_text()
    else:
        text = opconform(
            *(("diff", folder, folder) if kind == "diff" else ("report", folder, "--format", kind, "--out=-"))
        )
    assert [fact for fact in (*BESIDE_THE_SCORE, "4 of 200 ops") if fact not in text] == []


@pytest.mark.parametrize("which", ["site/index.html", "runs/monday/index.html"])
def test_the_first_screen_of_both_pages_has_them(page, folder, opconform, which):
    opconform("site", "runs", "--out=site")
    opconform("report", folder)
    page.goto(Path(which).resolve().as_uri())
    expect(page.locator("h1")).to_contain_text("nothing was judged in 1 column")
    for fact in ("covers 4 of 200 ops", "every dtype but float32", "../pyproject.toml", "it differs in build"):
        expect(page.locator(".coverage").get_by_text(fact).first).to_be_in_viewport()
    for fact in (*BESIDE_THE_SCORE, "1 of 3 cells", "jitted in the eager mode", "expired known entries"):
        expect(page.locator("[data-column=acme-npu]").get_by_text(fact)).to_be_in_viewport()
    expect(page.locator("[data-column=hollow-cpu] .score")).to_have_text("not judged")

    page.get_by_label("Verdict").select_option("partial")
    page.locator("tr[data-op]:visible").get_by_text("partly supported").click()
    expect(page.get_by_text("3 of 10 cases refused as unsupported: over 1,000 elements")).to_be_visible()
