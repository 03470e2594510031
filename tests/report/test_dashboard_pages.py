"""The jobs that a reader does with the dashboard, in Chromium."""

from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from opconform.results.records import Closest, Known, Op, OpenCall, Trail, Workload, WorkloadCall

KNOWN = {"rank-5": Known("bug", "Garbage from rank 5 on.", "seen", ops=["max", "min"], symptom="gradient")}
TINY = Workload([WorkloadCall("aten.add.Tensor", "f32[2]", 3, tests=["add/float32/w1"])], "A tiny model.", stock=True)


@pytest.fixture(scope="module")
def site(shared_results, opconform):
    """Nights on the 1st, 2nd, 5th and 6th. jax is missing from the last, in which the others run `max` and a model."""
    cell, write = shared_results.cell, shared_results.write
    broken = cell("add", "fail", shared_results.finding(summary="the tail is zero", details=["out[16] = 0.0"]))
    for day, add in {1: cell(), 2: broken, 5: cell()}.items():
        for framework in ("torch", "tensorflow", "jax"):
            own = add if framework == "torch" else cell()
            write(f"runs/n{day}", [own], day=day, framework=framework, version=f"2.{day}", hardware={"gpu": "A100"})
    for framework, outcome, answer, usage, model in (
        ("torch", "raises", "IndexError: no identity", "torch.amax(x, 1, False)", "pass"),
        ("tensorflow", "returns", "float32[] {-inf}", "tensorflow.reduce_max(x, 1, False)", "unsupported"),
    ):
        open_calls = [OpenCall("empty", "no elements", "x=float32[0]", outcome, answer)]
        cells = [
            cell(),
            cell("max", worst_share=0.02, closest=Closest(4099, 1.5), open_calls=open_calls),
            cell("max", check="gradients", worst_share=0.5, closest=Closest(15, 7)),
            cell("max", "unsupported", dtype="float16"),
            cell("max", "partial", dtype="int8", refused="keepdims=True", counts={"unsupported": 2}),
            cell("add", model, check="workload", trail=Trail(outcomes={"w1-plain": model})),
        ]
        ops = {"max": Op("reduction", "The largest.", api="helper(x)", example="x=float32[2, 3], axis=1", usage=usage)}
        facts = {"version": "2.5", "ops": ops, "known": KNOWN, "workloads": {"tiny": TINY}}
        write("runs/n6", cells, day=6, framework=framework, hardware={"gpu": "H100"}, **facts)
    opconform("site", shared_results.root / "runs", "--out", shared_results.root / "site")
    return (shared_results.root / "site").as_uri()


def test_it_says_when_the_last_run_was_and_what_is_missing_or_other(page, site):
    page.clock.set_fixed_time(datetime(2024, 3, 6, 9, tzinfo=UTC))
    page.goto(f"{site}/index.html")
    expect(page.locator("#last-run")).to_contain_text("2024-03-06 at 02:00")
    assert page.locator("#missing p:visible").all_text_contents() == [
        "No run on 2024-03-03 to 2024-03-04 (2 nights).",
        "jax on cpu is missing from the newest run; it last ran in n5 (2024-03-05).",
    ]
    expect(page.locator("#changes-torch-cpu")).to_contain_text("hardware: gpu A100 → H100")
    expect(page.locator("[data-column=torch-cpu] figcaption")).to_have_text("2024-03-01 2024-03-06")
    page.clock.set_fixed_time(datetime(2024, 3, 11, 9, tzinfo=UTC))
    page.reload()
    expect(page.locator("#missing p:visible").first).to_contain_text("out of date: its newest run was 5 days ago")


def test_an_earlier_night_opens_with_its_findings(page, site):
    page.goto(f"{site}/index.html")
    page.locator("#nights").get_by_role("link", name="n2 (2024-03-02)").click()
    page.locator("[data-op=add] a.new").click()
    expect(page.locator("dialog")).to_contain_text("out[16] = 0.0")
    expect(page.locator("dialog .rerun")).to_contain_text("opconform repro length-17")


def test_any_two_nights_are_compared(page, site):
    page.goto(f"{site}/compare.html?old=n1&new=n2")
    torch = page.locator("#changes .list", has_text="torch on cpu")
    for fact in ("broke", "pass → fail", "the tail is zero", "torch 2.1 → 2.2"):
        expect(torch).to_contain_text(fact)
    page.get_by_label("From").select_option("n2")
    page.get_by_label("To", exact=True).select_option("n6")
    for fact in ("fixed", "fail → pass", "gpu A100 → H100", "started running"):
        expect(torch).to_contain_text(fact)
    expect(page.locator("#changes .list", has_text="jax on cpu")).to_contain_text("stopped running")
    page.go_back()
    expect(torch).to_contain_text("No cell changed.")
    page.goto(f"{site}/compare.html?old=n9")
    expect(page.locator("#unknown")).to_contain_text("unknown run “n9”")


def test_an_ops_page_serves_someone_who_ports_a_model(page, site):
    page.goto(f"{site}/ops/max.html")
    torch = page.locator(".porting li", has_text="torch.amax(x, 1, False)")
    for fact in ("Not in: float16", "some calls in int8 are refused: keepdims=True"):
        expect(torch).to_contain_text(fact)
    expect(page.locator("main")).not_to_contain_text("helper(x)")
    assert page.locator(".open :is(dt, dd)").all_text_contents() == [
        "tensorflow on cpu", "returns float32[] {-inf}", "torch on cpu", "raises IndexError: no identity",
    ]  # fmt: skip
    expect(page.locator(".entries li").first).to_contain_text("not seen")
    expect(page.locator(".entries li").first).to_contain_text("Garbage from rank 5 on.")
    for plot, facts in {"values": "2% 1.5 ulp · 4,099 elements", "gradients": "50% 7 ulp · 15 elements"}.items():
        expect(page.get_by_role("group", name=plot).first).to_contain_text(facts)


def test_an_ops_page_keeps_the_filters_of_the_matrix(page, site):
    page.goto(f"{site}/index.html?framework=torch&dtype=int8")
    page.locator("[data-op=max] th a").click()
    expect(page.locator(".results")).to_have_count(1)
    assert page.locator(".grid [scope=col]:visible").all_text_contents() == ["int8"]


def test_a_workloads_page_says_who_runs_it_right(page, site):
    page.goto(f"{site}/index.html")
    page.locator("#workloads").get_by_role("link", name="tiny").click()
    assert page.locator("#answers .pill").all_text_contents() == ["not run", "100% missing", "runs right"]


def test_no_page_is_wider_than_a_phone(page, site):
    page.set_viewport_size({"width": 360, "height": 640})
    for name in ("index", "compare", "night-n2", "ops/max", "workload-tiny"):
        page.goto(f"{site}/{name}.html")
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, name
