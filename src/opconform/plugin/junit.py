"""Adds to pytest's `--junitxml` file what every other report says beside the score."""

import os
from pathlib import Path
from xml.etree import ElementTree

from opconform.atomic import write_atomically
from opconform.paths import expanded
from opconform.plugin.items import cell_id
from opconform.report.matrix import Heading
from opconform.report.notes import is_partly_supported, unshown_failures
from opconform.report.text import one_line
from opconform.results.column import Column
from opconform.results.reader import read_columns
from opconform.vendor.junit import add_case, count_cases, partial_support


def complete(xml_path: str, own: list[Path], folder: Path) -> None:
    """From the run's `own` result files, and the others in their `folder`."""
    path = expanded(os.path.expandvars(xml_path))  # as pytest reads the option
    if not path.is_file():  # a pipe cannot be read back
        return
    root = ElementTree.parse(path).getroot()
    suite, properties = next(root.iter("testsuite")), ElementTree.Element("properties")
    suite.insert(0, properties)
    merged = {column.key: column for column in read_columns([folder])}
    for column in read_columns(own):
        for note in (*Heading(column).notes, *unshown_failures(column, merged.get(column.key, column))):
            ElementTree.SubElement(properties, "property", name="note", value=one_line(f"{column.title}: {note.text}"))
        _complete_cases(suite, column)
    count_cases(suite)
    write_atomically(path, ElementTree.tostring(root, encoding="utf-8", xml_declaration=True))


def _complete_cases(suite: ElementTree.Element, column: Column) -> None:
    cases = {cell_id(case.get("name", "")): case for case in suite.iter("testcase")}
    for cell in column.cells.values():
        case = cases.get("-".join((cell.framework, cell.device, *cell.key)))
        if case is not None and is_partly_supported(cell):
            case.append(partial_support(cell))
        elif case is None and cell.verdict != "not-run":  # --resume reused it, so pytest never saw it
            add_case(suite, cell, column)
