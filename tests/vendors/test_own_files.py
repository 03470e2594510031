"""A run, and the commands that run cases, lose no file of the user's."""

import stat

import pytest

FLAGS = ("--framework=plain:Faulty", "--dtype=float32", "--check=values")


def test_a_run_does_not_start_in_a_folder_with_a_strangers_index(shell, folder):
    (folder / "docs").mkdir()
    (folder / "docs" / "index.html").write_text("mine")
    refused = shell("run", "--framework=plain:Poisonable", "--op=exp", "--report-dir=docs")
    assert refused.returncode == 4
    assert "docs/index.html is in the way" in refused.stderr
    assert [path.read_text() for path in (folder / "docs").iterdir()] == ["mine"]
    assert not (folder / "starts").exists()


@pytest.mark.parametrize("text", ["# Ask Q&A first.\n\n#   entries: {}", "\ufeff---\r\n# Ask Q&A first.\r\n{}\r\n"])
def test_known_add_keeps_the_comments_and_the_mode_of_a_file_with_no_entries(cells, cli, folder, text):
    (file := folder / "k.yaml").write_text(text)
    file.chmod(0o600)
    (cell,) = cells(" ".join([*FLAGS, "--op=exp"])).values()
    added = cli("known", "add", cell.findings[0].case, "--reason=NaN is lost.", "--known=k.yaml", *FLAGS)
    assert added.exit_code == 0, added.output
    assert {line for line in text.splitlines() if line.startswith("#")} <= {*file.read_text().splitlines()}
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    (cell,) = cells(" ".join([*FLAGS, "--op=exp", "--known=k.yaml"])).values()
    assert not cell.new_findings
