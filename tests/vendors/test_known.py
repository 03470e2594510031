"""`opconform known add`, and what an entry then does."""

import datetime

import pytest

from opconform import yamlfile

NAN = "exp/values/float32/eager/known-values"
FAULTY = ("--framework=plain:Faulty", "--dtype=float16,float32")


def new_findings(ran):
    return [finding for cell in ran.values() for finding in cell.new_findings]


def test_a_draft_covers_its_finding_and_no_other_bug(cli, cells, folder):
    (folder / "known.yaml").write_text("# Ours.\nentries:  # none yet\n")
    reason = 'NaN: "lost" # in the table'
    result = cli("known", "add", NAN, *FAULTY, "--reason", reason, "--ticket=123", "--expires=2999-01-01")
    assert result.exit_code == 0, result.output
    assert (folder / "known.yaml").read_text().startswith("# Ours.\nentries:  # none yet\n")
    assert yamlfile.read(folder / "known.yaml")["entries"] == {
        "faulty-exp-value": {
            "kind": "bug",
            "reason": reason,
            "source": f"opconform repro {NAN}",
            "ticket": "123",
            "expires": datetime.date(2999, 1, 1),
            "ops": "exp",
            "dtypes": ["float16", "float32"],
            "checks": "values",
            "modes": "eager",
            "devices": "cpu",
            "versions": ">=1.4",
            "symptom": "value",
            "inputs": "nan",
            "expected": "nan",
        }
    }
    flags = "--op=exp --dtype=float16 --check=values --known=known.yaml"
    assert not new_findings(cells(f"--framework=plain:Faulty {flags}"))
    assert new_findings(cells(f"--framework=plain:Faulty {flags} --no-waivers"))
    assert "no new finding" in cli("known", "add", NAN, *FAULTY, "--level=smoke", "--reason=again").output

    (folder / "known.yaml").write_text((folder / "known.yaml").read_text().replace("devices: cpu", "devices: npu"))
    left = new_findings(cells(f"--framework=plain:TwoFaults --device=npu {flags}"))
    assert left
    assert not any("nan" in finding.tags for finding in left)

    (folder / "known.yaml").write_text((folder / "known.yaml").read_text().replace("2999", "2001"))
    assert new_findings(cells(f"--framework=plain:Faulty --device=npu {flags}"))


def test_a_refusal_is_drafted_by_its_message_and_shape(cli, cells, folder):
    flags = "--framework=plain:Faulty --op=add --dtype=int8 --check=values"
    (finding,) = new_findings(cells(flags))
    assert cli("known", "add", finding.case, *flags.split(), "--known=qa/new.yaml", "--reason=r").exit_code == 0
    file = yamlfile.read(folder / "qa" / "new.yaml")
    (entry,) = file["entries"].values()
    assert (file["framework"], entry["shape"]) == ("faulty", "zero-size")
    assert entry["message"].startswith("ValueError: cannot launch an empty grid")
    assert not new_findings(cells(f"{flags} --known=qa/new.yaml"))


@pytest.mark.parametrize(
    ("case", "keys"),
    [
        ("sum/errors/float32/eager/axis-too-large-on-small", {"broken": "axis-too-large"}),
        ("exp/values/float32/eager/length-4127-wide", {"shape_class": "long-axis"}),
    ],
)
def test_a_draft_names_the_fields_that_its_cases_share(cli, folder, case, keys):
    flags = ("--framework=plain:Unwary", "--dtype=float32", f"--check={case.split('/')[1]}", "--examples=0")
    result = cli("known", "add", case, *flags, "--reason=r")
    assert result.exit_code == 0, result.output
    (entry,) = yamlfile.read(folder / "known.yaml")["entries"].values()
    for key, value in keys.items():
        assert value in (entry[key] if isinstance(entry[key], list) else [entry[key]])
    assert "cases" not in entry


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["exp", *FAULTY], "is no case id"),
        ([NAN], "give one --framework"),
        ([NAN, *FAULTY, "--kind=convention"], "needs a --source"),
        ([NAN, *FAULTY, "--expires=2001-01-01"], "is past"),
    ],
)
def test_bad_input_writes_nothing(cli, folder, words, cause):
    result = cli("known", "add", *words, "--reason=r")
    assert result.exit_code == 4
    assert cause in result.output
    assert not (folder / "known.yaml").exists()
