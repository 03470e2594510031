"""The report and the dashboard in Chromium, opened from disk."""

from datetime import UTC, datetime
from pathlib import Path

import pytest
from playwright.sync_api import expect

from opconform.results.records import Op

FILLER = [f"op{number}" for number in range(40)]


@pytest.fixture
def urls(results, opconform):
    cell, finding = results.cell, results.finding
    ops = {
        "add": Op("arithmetic", "Add.", "Integers wrap around.", "exact", api="lib.add(x, y)"),
        "exp": Op("unary", "Raise e.", api="lib.pow(e, x)", composed=True),
    }
    steady = [cell(op) for op in FILLER] + [cell("add", worst_share=0.1), cell("sum", mode="graph")]
    half = {"dtype": "float16", "check": "layouts"}
    for framework in ("torch", "jax", "paddle"):
        results.write("runs/monday", [*steady, cell("add", **half), cell("exp", "fail")], framework=framework, ops=ops)
    broken = cell("add", "fail", finding(details=["out[16] = 0.0, expected 2.0"]), worst_share=0.2, **half)
    results.write("runs/tuesday", [*steady, broken, cell("exp")], day=2, version="2.1", ops=ops)
    flushed = cell("exp", "differs", finding(known="flush"), counts={"unspecified": 4})
    results.write("runs/tuesday", [*steady, cell("add", **half), flushed], day=2, framework="jax", ops=ops)
    opconform("site", "runs", "--out=site")
    opconform("report", "runs/tuesday")
    files = {"site": "site/index.html", "report": "runs/tuesday/index.html", "op": "site/ops/add.html"}
    return {name: Path(file).resolve().as_uri() for name, file in files.items()}


def shown(page):
    return page.locator("tr[data-op]:visible th").all_text_contents()


def test_the_first_screen_says_what_ran_and_what_changed(page, urls):
    page.clock.set_fixed_time(datetime(2024, 3, 2, 7, tzinfo=UTC))
    page.goto(urls["site"])
    torch, paddle = (page.locator(f"[data-column={name}-cpu]") for name in ("torch", "paddle"))
    for fact in ("2.1 · standard · 5 hours ago", "97.7%", "43 of 44 cells", "was 2.0", "Regressed: add", "Fixed: exp"):
        expect(torch.get_by_text(fact, exact=False).first).to_be_in_viewport()
    expect(paddle).to_contain_text("last ran 29 hours ago")
    expect(paddle.locator(".score")).to_have_text("not run")
    assert paddle.locator(".trend title").all_text_contents() == ["monday: 97.7% (43 of 44)", "tuesday: not run"]
    expect(page.locator("#changes-torch-cpu")).to_contain_text("torch 2.0 → 2.1")
    assert page.evaluate("[...document.images].every(image => image.naturalWidth)")


@pytest.mark.parametrize("which", ["site", "report"])
def test_filters_narrow_the_matrix_and_live_in_the_url(page, urls, which):
    page.goto(urls[which])
    page.get_by_label("Only where the frameworks disagree").check()
    assert shown(page) == ["add", "exp"]
    page.get_by_label("Dtype").select_option("float16")
    page.reload()
    assert page.url.endswith("?dtype=float16&disagree=1")
    assert shown(page) == ["add"]
    expect(page.locator("[data-op=add] td").last).to_have_text("✗fail1/1")

    for query, ops in {
        "q=UNARY": ["exp"],
        "verdict=fail": ["add"],
        "verdict=new&check=values": [],
        "verdict=differs": ["exp"],
        "mode=graph&dtype=unheard-of": ["sum"],
        "check=layouts": ["add"],
    }.items():
        page.goto(f"{urls[which]}?{query}")
        assert shown(page) == ops, query
        assert page.get_by_text("No op matches").is_visible() == (not ops)


def test_a_square_of_the_report_opens_by_keyboard(page, urls):
    page.goto(urls["report"])
    page.keyboard.press("/")
    page.keyboard.type("add")
    for key in ["Tab"] * 6 + ["ArrowRight", "ArrowRight", "Enter"]:
        page.keyboard.press(key)
    panel = page.locator("dialog .results:visible")
    for fact in ("torch", "float16", "layouts", "out[16] = 0.0, expected 2.0", "opconform repro length-17"):
        expect(panel).to_contain_text(fact)
    link = page.url
    page.keyboard.press("Escape")
    expect(page.locator("[data-op=add] a.new")).to_be_focused()
    page.goto("about:blank")
    page.goto(link)
    expect(panel).to_contain_text("out[16]")


def test_op_pages(page, urls):
    page.goto(urls["site"])
    page.locator("[data-op=add] a.new").click()
    expect(page.locator(".results:target")).to_contain_text("first seen in tuesday")
    for fact in ("Integers wrap around.", "lib.add(x, y)", "10%"):
        expect(page.locator("main")).to_contain_text(fact)
    track, over = (page.locator(selector).bounding_box() for selector in (".track:has(.new)", ".track .new"))
    assert page.locator(".track .pass").first.bounding_box()["width"] < 0.75 * track["width"] < over["width"]

    page.get_by_role("link", name="Dashboard").click()
    page.locator("[data-op=exp] th a").click()
    expect(page.locator(".porting")).to_contain_text("Subnormals are flushed to zero.")
    expect(page.locator("#jax-cpu")).to_contain_text("composed")
    expect(page.locator("#jax-cpu")).to_contain_text("4 of them unspecified")


def test_phones_dark_mode_and_sticky_headers(page, urls):
    page.set_viewport_size({"width": 360, "height": 640})
    for name, url in urls.items():
        page.goto(url)
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, name
        for scheme, is_dark in (("light", False), ("dark", True)):
            page.emulate_media(color_scheme=scheme)
            red = page.evaluate("getComputedStyle(document.body).backgroundColor.match(/\\d+/)[0]")
            assert (int(red) < 128) == is_dark
        if name != "op":
            page.locator("[data-op=op9]").scroll_into_view_if_needed()
            expect(page.locator(".matrix thead th").first).to_be_in_viewport()
