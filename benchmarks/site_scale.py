"""Measures the report and `opconform site` on a generated history: python benchmarks/site_scale.py [--nights 90]

The results are made up, in the proportions of real ones. Needs Chromium on PATH and the `dev` extra.
"""

import itertools
import random
import resource
import shutil
import subprocess
import sys
import tempfile
import time
from datetime import UTC, datetime, timedelta
from pathlib import Path

import click
from playwright.sync_api import sync_playwright

from opconform.results.records import CellKey, CellResult, End, Finding, Known, Op, Run
from opconform.results.writer import ResultWriter

OPS = [f"op_{number}" for number in range(208)]
DTYPES = ["float64", "float32", "float16", "bfloat16", "int64", "int32", "uint8", "bool"]
VARIANTS = [
    *itertools.product(["values"], DTYPES),
    *itertools.product(["layouts", "forms"], DTYPES),
    *itertools.product(["errors", "gradients", "jvp", "memory"], DTYPES[:3]),
    *itertools.product(["hessian", "vmap"], DTYPES[1:2]),
]
PLAN: list[CellKey] = [(op, check, dtype, "eager") for op in OPS for check, dtype in VARIANTS]
KNOWN = {
    f"entry-{number}": Known("bug" if number % 6 else "convention", "Why this happens. " * 6, "A source.", ops=[op])
    for number, op in enumerate(OPS)
}


def make_cell(framework: str, key: CellKey, luck: float) -> CellResult:
    op, check, dtype, mode = key
    cell = CellResult(framework=framework, device="cpu", op=op, check=check, dtype=dtype, mode=mode, verdict="pass")
    if luck > 0.92:
        cell.verdict, cell.note = "unsupported", f"no kernel for {dtype}"
        return cell
    cell.cases, cell.counts, cell.seconds = 120, {"pass": 118, "unspecified": 2}, luck / 3
    cell.worst_ulp, cell.worst_share = luck * 4, luck / 2
    if luck < 0.12:
        known = None if luck < 0.001 else f"entry-{OPS.index(op)}"
        case = "/".join([*key, "length-17"])
        cell.verdict = "differs" if known and KNOWN[known].kind == "convention" else "fail"
        details = [f"out[{i}] = 0.0, expected 2.0 (x=1.0, y=1.0; allowed 0.5 ulp)" for i in range(3)]
        rerun = f"opconform repro {case} --framework={framework} --device=cpu"
        summary = "3 of 17 elements wrong"
        inputs = {"x": str([round(luck * number, 7) for number in range(17)])}
        cell.findings = [
            Finding(
                case=case, symptom="value", known=known, summary=summary, details=details, rerun=rerun, inputs=inputs
            )
        ]
    return cell


def write_history(folder: Path, nights: int) -> None:
    ops = {op: Op(f"family_{i // 15}", "What it does.", "How it does it. " * 20, api=op) for i, op in enumerate(OPS)}
    for framework, track in itertools.product(["jax", "paddle", "tensorflow", "torch"], ["latest", "pinned"]):
        draw = random.Random(framework + track)
        cells = {key: make_cell(framework, key, draw.random()) for key in PLAN}
        for night in range(nights):
            cells |= {key: make_cell(framework, key, draw.random()) for key in draw.sample(PLAN, 8)}
            started = datetime.now(UTC) - timedelta(days=nights - 1 - night, hours=5)
            run = Run(
                run_id=str(night), started=started.isoformat(), framework=framework, device="cpu",
                version=f"1.{night // 30}", seed=0, level="nightly", spec_hash="0", planned=PLAN, ops=ops, known=KNOWN,
            )  # fmt: skip
            writer = ResultWriter(folder / f"night-{night:03}" / track, run)
            for cell in cells.values():
                writer.add(cell)
            writer.close(End(finished=run.started, status="complete"))


def opening(page_file: Path) -> str:
    """From the start of navigation until the page has loaded, applied a filter from its URL, and been painted."""
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        session = page.context.new_cdp_session(page)
        session.send("Performance.enable", {"timeDomain": "threadTicks"})
        page.goto(f"{page_file.as_uri()}?dtype=float32", timeout=0)
        painted = "new Promise(done => requestAnimationFrame(() => setTimeout(() => done(performance.now()))))"
        seconds = float(page.evaluate(painted)) / 1000
        metrics = {each["name"]: each["value"] for each in session.send("Performance.getMetrics")["metrics"]}
    size = page_file.stat().st_size / 1e6
    return f"{size:.2f} MB, usable after {seconds:.2f} s; {metrics['TaskDuration']:.2f} s of CPU in the page's thread"


@click.command(help=__doc__)
@click.option("--nights", default=90)
def main(nights: int) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        runs, site = Path(scratch, "runs"), Path(scratch, "site")
        write_history(runs, nights)
        size = sum(file.stat().st_size for file in runs.rglob("*.jsonl"))
        print(f"history:    {nights} nights of 8 columns of {len(PLAN):,} cells, {size / 1e6:.0f} MB")
        start = time.perf_counter()
        subprocess.run([sys.executable, "-m", "opconform", "site", runs, "--out", site], check=True, stdout=sys.stderr)
        wall, used = time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN)
        print(f"build:      {used.ru_utime + used.ru_stime:.1f} s of CPU, {wall:.1f} s, {used.ru_maxrss / 1024:.0f} MB")
        whole, night = (sum(file.stat().st_size for file in site.rglob(name)) for name in ("*.*", "night-*000*"))
        print(f"site:       {whole / 1e6:.0f} MB, of which the oldest night is {night / 1e6:.2f} MB")
        print(f"first page: {opening(site / 'index.html')}")
        newest = max(runs.iterdir()) / "pinned"
        subprocess.run([sys.executable, "-m", "opconform", "report", newest], check=True, stdout=sys.stderr)
        print(f"report of four frameworks: {opening(newest / 'index.html')}")


if __name__ == "__main__":
    main()
