"""A YAML text is parsed once, and nobody can tell."""

import os

from opconform import yamlfile


def test_a_change_to_what_was_read_does_not_reach_the_next_reader(tmp_path):
    (file := tmp_path / "a.yaml").write_text("ops: [add]\n")
    yamlfile.read(file)["ops"].append("exp")
    assert yamlfile.read(file) == {"ops": ["add"]}


def test_an_edited_file_is_read_anew_though_its_size_and_time_are_the_same(tmp_path):
    for op in ("add", "exp"):
        (file := tmp_path / "a.yaml").write_text(f"ops: [{op}]\n")
        os.utime(file, (0, 0))
        assert yamlfile.read(file) == {"ops": [op]}
