"""Every string of a result file stays text, in every format."""

import csv
import io
from pathlib import Path
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt
from rich.console import Console

from opconform.report.terminal import print_summary
from opconform.report.text import markdown, markdown_block, one_line, slug
from opconform.results.reader import read_columns
from opconform.results.records import End, Known, Op

TEXT = "=1+1 </script></template>'\"><marquee>[red] [a](b) `|` ```\n# {{ 7 }} {0} \x1b[2J /../../out"
parser = MarkdownIt().enable(["table", "strikethrough"])
markup = st.lists(st.sampled_from([*"\\`*_[]()<>|~#!&;:-+=. \n1aé", "```", "&amp;", "&#35;", "<b>"])).map("".join)


@pytest.fixture
def runs(results):
    """Two runs with TEXT in every field that holds text."""
    finding = results.finding(TEXT, TEXT, summary=TEXT, details=[TEXT], tags=[TEXT], rerun=TEXT)
    known = results.finding(TEXT, known=TEXT)
    key = dict.fromkeys(["check", "dtype", "mode", "note"], TEXT)
    run = dict.fromkeys(["framework", "device", "version", "profile", "level", "spec_hash", "command", "started"], TEXT)
    run |= {name: {TEXT: TEXT} for name in ("versions", "hardware", "settings")}
    run |= {"ops": {TEXT: Op(*[TEXT] * 5)}, "known": {TEXT: Known("bug", *[TEXT] * 4)}}
    run["end"] = End(finished=TEXT, status="gave-up", note=TEXT, stale=[TEXT])
    results.write("runs/2024-03-01", [results.cell(TEXT, **key)], **run | {"version": "1"})
    others = [results.cell(op) for op in ("../../out", str(results.root / "out"), "x" * 300, "")]
    results.write("runs/2024-03-02", [results.cell(TEXT, "fail", finding, known, worst_share=2, **key), *others], **run)
    return Path("runs/2024-03-01"), Path("runs/2024-03-02")


def test_pages(runs, opconform, page):
    opconform("site", "runs", "--out=deep/site")
    opconform("report", runs[1], "--out=deep/site/report.html")
    site = Path("deep/site").resolve()
    assert {file.parent for file in Path().resolve().rglob("*.*") if file.suffix != ".jsonl"} == {
        site,
        site / "ops",
        site / "badges",
    }
    assert len(list(site.glob("ops/*"))) == 5
    for name in ("index.html", "report.html"):
        page.goto((site / name).as_uri())
        assert page.locator("marquee").count() == 0
        page.locator("td a.new").click()
        page.locator(".rerun").first.wait_for()
        assert page.locator(".rerun code").first.text_content() == TEXT
        assert page.locator("marquee").count() == 0
    for badge in site.rglob("*.svg"):
        assert one_line(TEXT) in ElementTree.parse(badge).findtext("{*}title")


def test_markdown(runs, opconform):
    documents = [opconform("report", runs[1], "--format", kind) for kind in ("markdown", "findings")]
    for document in [*documents, opconform("diff", *runs, "--format=markdown", status=1)]:
        tokens = [token for block in parser.parse(document) for token in (block, *(block.children or ()))]
        assert not {token.type for token in tokens} & {"html_inline", "html_block", "link_open", "code_inline"}
        assert sum(token.type == "heading_open" and token.tag == "h1" for token in tokens) == 1
        assert any(token.type == "text" and one_line(TEXT) in token.content for token in tokens)


def test_csv(runs, opconform):
    fields = {field for row in csv.reader(io.StringIO(opconform("report", runs[1], "--format=csv"))) for field in row}
    assert f"'{one_line(TEXT)}" in fields
    assert not any(field.startswith(tuple("=+-@")) for field in fields)


def test_terminal(runs, opconform):
    console = Console(file=io.StringIO(), width=400)
    print_summary(read_columns([runs[1]]), console)
    for text in (console.file.getvalue(), opconform("diff", *runs, status=1)):
        assert one_line(TEXT) in text
        assert "\x1b" not in text


@settings(max_examples=300)
@given(markup.filter(one_line), st.sampled_from(["{}", "- {}", "## {}", "| {} |\n| --- |"]))
def test_escaped_markdown_reads_as_it_was_written(text, place):
    tokens = parser.parse(place.format(markdown(text)))
    assert [token.type for token in tokens] == [token.type for token in parser.parse(place.format("word"))]
    (inline,) = (token for token in tokens if token.children)
    assert [(child.type, child.content) for child in inline.children] == [("text", one_line(text))]


@settings(max_examples=300)
@given(st.lists(markup))
def test_nothing_ends_a_code_block_early(lines):
    assert [token.type for token in parser.parse("\n".join(markdown_block(lines)))] == ["fence"]


def test_names_that_a_file_system_confuses_get_different_files():
    names = [("add",), ("Add",), ("a/b",), ("a_b",), ("a-b",), ("a", "b"), ("x" * 50,), ("x" * 51,), ("..",), ("",)]
    assert len({slug(*name).lower() for name in names}) == len(names)
    assert slug("max_pool2d") == "max_pool2d"
