"""The jobs that a reader does with the report of a run, in Chromium."""

import pytest
from playwright.sync_api import expect

from opconform.results.marks import mark
from opconform.results.records import Known, Op, OpenCall, Selection, Trail

KNOWN = {
    "tail": Known("bug", "The last element is dropped.", "seen", ops=["exp"]),
    "dies": Known("bug", "It divides by zero.", "seen", ops=["pad"]),
    "mended": Known("bug", "It was off by one.", "seen", ops=["max*"], symptom="value"),
    "rare": Known("bug", "Only at rank 9.", "seen", ops=["max_pool2d"], symptom="shape"),
}


@pytest.fixture(scope="module")
def url(shared_results, opconform):
    cell = shared_results.cell

    def wrong(op, dtype="float32", how="aaaa", symptom="value", verdict="fail", **fields):
        case = f"{op}/values/{dtype}/eager/small"
        finding = shared_results.finding(case, symptom, marks=f"{mark('small')}:{how}", **fields)
        return cell(op, verdict, finding, dtype=dtype)

    def empty_max(outcome, answer):
        return [OpenCall("empty", "no elements", "x=float32[0]", outcome, answer)]

    same = [cell("avg_pool2d"), cell("logaddexp"), wrong("tan")]
    columns = {
        "paddle": [
            cell("add"), cell("add", "unsupported", dtype="float16"), cell("add", check="forms", dtype="float16"),
            wrong("exp", known="tail"), wrong("exp", "float16", known="tail", inputs={"x": "[[1.5, 2.5]]"}),
            wrong("pad", symptom="crash", verdict="crash", known="dies"),
            cell("max", open_calls=empty_max("raises", "ValueError: empty"), replays={"mended": "fixed"}),
            cell("max_pool2d"), wrong("sin"), cell("sum", "partial", trail=Trail(refused=mark("small"))),
        ],
        "torch": [
            cell("add"), cell("add", dtype="float16"), cell("add", check="layouts"), cell("exp"), cell("pad"),
            cell("max", open_calls=empty_max("returns", "float32[] {-inf}")), cell("max_pool2d"),
            wrong("sin", how="bbbb"), wrong("sum"),
        ],
        "jax": [cell("add"), cell("exp", "unsupported")],
    }  # fmt: skip
    for framework, cells in columns.items():
        ops = {each.op: Op("basic", f"What {each.op} does.", api=each.op) for each in (*cells, *same)}
        selection = Selection(catalogue=10, checks=["values"] * (framework == "jax"))
        known = KNOWN if framework == "paddle" else {}
        shared_results.write("run", [*cells, *same], framework=framework, ops=ops, known=known, selection=selection)
    opconform("report", shared_results.root / "run")
    return (shared_results.root / "run/index.html").as_uri()


def shown(page):
    return page.locator("tr[data-op]:visible th").all_text_contents()


def squares(page, op):
    return page.locator(f"[data-op={op}] td:visible").all_text_contents()


def test_a_square_says_what_its_cells_are_with_and_without_filters(page, url):
    page.goto(url)
    unfiltered = page.locator("td a").evaluate_all("links => links.map(link => link.outerHTML)")
    assert squares(page, "add") == ["✓pass1/1", "✓pass2 (1 unsupported)", "✓pass3/3"]
    assert squares(page, "pad")[1].startswith("†") and squares(page, "exp")[1].startswith("⊗")
    page.get_by_label("Dtype").select_option("float16")
    assert squares(page, "add")[1] == "–unsupported1 (1 pass)"
    page.get_by_label("Dtype").select_option("")
    assert page.locator("td a").evaluate_all("links => links.map(link => link.outerHTML)") == unfiltered
    page.get_by_label("Check").select_option("layouts")
    assert squares(page, "add") == ["○not run", "∅does not apply", "✓pass1/1"]


def test_filters_by_framework_several_verdicts_and_several_words(page, url):
    page.goto(url)
    page.get_by_label("paddle", exact=True).check()
    for verdict in ("crash", "fail", "partial"):
        page.get_by_label("Verdict").select_option(verdict)
    page.get_by_label("fail", exact=True).click()
    assert page.url.endswith("?framework=paddle&verdict=crash,partial")
    assert shown(page) == ["pad", "sum"] and len(squares(page, "pad")) == 1
    for query, ops in {
        "q=max+pool": ["max_pool2d"],
        "q=exp+add": ["add", "exp", "logaddexp"],
        "q=pool+tan": ["avg_pool2d", "max_pool2d", "tan"],
        "verdict=crash&verdict=partial": ["pad", "sum"],
        "verdict=timeout": [],
        "verdict=pass&dtype=float16&framework=paddle": [],
    }.items():
        page.goto(f"{url}?{query}")
        assert shown(page) == ops, query
        expect(page.locator("#unknown")).to_be_hidden()


def test_an_unknown_parameter_or_value_says_so(page, url):
    page.goto(f"{url}?dtyp=float16&framework=<i>tf</i>&q=pad")
    expect(page.locator("#unknown")).to_contain_text("unknown parameter “dtyp”")
    expect(page.locator("#unknown")).to_contain_text("unknown framework “<i>tf</i>”")
    assert shown(page) == ["pad"]


def test_frameworks_disagree_where_they_answer_one_call_differently(page, url):
    page.goto(f"{url}?disagree=1")
    # Not add, which lacks a kernel; nor tan, which all get wrong alike; nor sum, whose wrong case the other refuses.
    assert shown(page) == ["exp", "max", "pad", "sin"]
    page.goto(f"{url}?disagree=1&framework=jax,paddle")
    assert shown(page) == []


def test_known_bugs_are_listed_gravest_first_as_present_or_fixed(page, url):
    page.goto(url)
    states = page.locator("#bugs li > :first-child")
    assert states.all_text_contents() == [
        "present crash", "present wrong value", "fixed wrong value", "not seen wrong shape",
    ]  # fmt: skip
    expect(page.locator("[data-column=paddle-cpu]")).to_contain_text("1 known bug fixed")
    page.get_by_label("Dtype").select_option("float16")
    expect(page.locator("#bugs li:visible")).to_contain_text("The last element is dropped.")
    page.locator("#bugs li:visible a").click()
    expect(page.locator("dialog h1")).to_have_text("exp")


def test_the_panel_obeys_the_filters_and_shows_the_inputs(page, url):
    page.goto(f"{url}?dtype=float16#exp/paddle-cpu")
    expect(page.locator("dialog .rerun code:visible")).to_have_text("opconform repro exp/values/float16/eager/small")
    expect(page.locator("dialog")).to_contain_text("x = [[1.5, 2.5]]")
    expect(page.locator("dialog .narrowed")).to_contain_text("Only float16: 1 other finding hidden.")
    page.get_by_role("link", name="Show all").click()
    expect(page.locator("dialog .rerun code:visible")).to_contain_text("float32")


def test_back_and_forward_keep_the_view_and_the_url_together(page, url):
    def state():
        panel = page.locator("dialog").is_visible()
        return page.url.removeprefix(url), page.get_by_label("Dtype").input_value(), shown(page), panel

    page.goto(url)
    states = [state()]
    for act in (
        lambda: page.get_by_label("Dtype").select_option("float16"),
        lambda: page.locator("[data-op=exp] a.known").click(),
        lambda: (page.keyboard.press("Escape"), page.wait_for_url(f"{url}?dtype=float16")),
        lambda: page.get_by_role("searchbox").press_sequentially("add"),
    ):
        act()
        states.append(state())
    assert [panel for *_, panel in states] == [False, False, True, False, False]
    for earlier in reversed(states[:-1]):
        page.go_back()
        assert state() == earlier
    for later in states[1:]:
        page.go_forward()
        assert state() == later


def test_a_drag_out_of_the_panel_selects_and_only_a_click_outside_closes(page, url):
    page.goto(f"{url}#exp/")
    box = page.locator("dialog .lead").bounding_box()
    page.mouse.move(box["x"] + 80, box["y"] + 10)
    page.mouse.down()
    page.mouse.move(20, box["y"] + 10, steps=3)
    page.mouse.up()
    expect(page.locator("dialog")).to_be_visible()
    page.mouse.click(20, 300)
    expect(page.locator("dialog")).to_be_hidden()


def test_copy_works_or_says_that_it_did_not_without_a_clipboard(page, url):
    page.add_init_script("Object.defineProperty(navigator, 'clipboard', {value: undefined})")
    page.goto(f"{url}#pad/paddle-cpu")
    button = page.locator("[data-copy]")
    button.click()
    expect(button).to_have_text("Copied")
    page.evaluate("() => { document.execCommand = () => false }")
    page.clock.install()
    button.click()
    expect(button).to_contain_text("Not copied")
    assert page.evaluate("getSelection().toString()").startswith("opconform repro pad/")


def test_the_report_leads_with_causes_so_that_one_fault_hides_no_other(page, results, opconform):
    dtypes = [f"{kind}{bits}" for kind in ("int", "uint", "float") for bits in (8, 16, 32, 64)]
    refused = {"symptom": "unexpected-error", "summary": "RuntimeError: the tile is too wide"}
    cells = [results.cell("add", "fail", results.finding(**refused), dtype=dtype) for dtype in dtypes]
    accepted = results.finding(symptom="missing-error", summary="returned float32[2], but must raise: no such axis")
    results.write("run", [*cells, results.cell("sum", "fail", accepted)])
    opconform("report", "run")
    page.goto((results.root / "run/index.html").as_uri())
    expect(page.locator("h1")).to_have_text("13 new findings, from 2 causes")
    expect(page.locator("#causes li").first).to_contain_text("the tile is too wide")
    expect(page.locator("#causes").get_by_role("link", name="sum")).to_be_in_viewport()
