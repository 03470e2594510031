"""A bundle and a known file of format 1, which every later version must read. Never regenerate them."""

from pathlib import Path

FIXTURES = Path(__file__).parents[1] / "fixtures" / "vendor-v1"


def test_the_bundle_verifies(cli):
    result = cli("verify", FIXTURES / "conformance.zip")
    assert result.exit_code == 0
    assert "0 cells with new findings; 1 waiver" in result.output


def test_the_known_file_still_covers_its_bug(cells, folder):
    (folder / "k.yaml").write_bytes((FIXTURES / "known.yaml").read_bytes())
    flags = "--framework=plain:TensorCores --op=exp --dtype=float32 --check=values --level=smoke --known=k.yaml"
    (cell,) = cells(flags).values()
    assert [finding.known for finding in cell.findings] == ["coarse-exp"]
