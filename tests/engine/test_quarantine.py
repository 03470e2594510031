"""Damage to memory is blamed on the call that did it, and takes neither a sound case nor the machine with it."""

import platform
import re
import sys
from pathlib import Path

import pytest

FLAGS = "--op=add --dtype=float32"


def crashes(cells):
    return [finding for cell in cells for finding in cell.findings if finding.symptom == "crash"]


def is_a_mismatch(results, finding):
    """Whether its call is one that NumPy refuses."""
    (cell,) = results("toy:Right", f"{FLAGS} --check=errors", case=finding.case.rpartition("/")[2])
    return cell.counts == {"pass": 1}


@pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="needs glibc's checks of the heap")
def test_a_write_past_a_tensor_ends_the_call_that_made_it(results):
    found = crashes(results("damaging:Overruns", f"{FLAGS} --check=errors"))
    assert found
    assert all("SIGABRT" in finding.summary and "later call" not in finding.summary for finding in found)
    assert is_a_mismatch(results, found[0])


def test_a_write_into_a_neighbour_in_the_backends_own_pool_is_seen(results):
    found = crashes(results("damaging:Pooled", f"{FLAGS} --check=errors"))
    assert found
    assert all("a tensor that it was not given" in finding.summary for finding in found)


@pytest.mark.parametrize("backend", ["KillsTheNext", "KillsALaterOne"])
def test_a_crash_in_a_sound_call_is_traced_to_the_one_that_did_the_damage(results, backend):
    errors, values = results(f"damaging:{backend}", f"{FLAGS} --check=errors,values")
    assert (values.findings, values.counts["pass"] > 100) == ([], True)
    found = crashes([errors])
    assert found
    assert all("damaged memory: in a later call" in finding.summary for finding in found)
    if backend == "KillsTheNext":
        assert all(finding.summary.startswith(finding.case) for finding in found)
        assert is_a_mismatch(results, found[0])


def test_a_call_that_only_stirred_the_heap_is_not_blamed(results):
    found = crashes(results("damaging:ReadsOutside", f"{FLAGS} --check=errors"))
    assert found
    assert all("401" in " ".join(finding.details) and "later call" not in finding.summary for finding in found)


@pytest.mark.skipif(sys.platform != "linux", reason="the cap is Linux's")
def test_running_out_of_memory_is_a_rejection(results):
    (cell,) = results("damaging:Devours", f"{FLAGS} --check=errors")
    assert (cell.findings, cell.counts["pass"] > 0) == ([], True)
    assert not Path("peak").exists()


def test_the_cap_hides_no_missing_check_in_a_backend_that_starts_lazily(results):
    (cell,) = results("damaging:SetsAsideAPool", f"{FLAGS} --check=errors")
    assert {finding.symptom for finding in cell.findings} >= {"missing-error"}
    assert cell.counts["fail"] > 10 * cell.counts.get("pass", 0)


@pytest.mark.skipif(sys.platform != "linux", reason="the cap is Linux's")
def test_a_device_that_admits_one_process_is_tested_in_that_one(results):
    (cell,) = results("damaging:Exclusive", f"{FLAGS} --check=errors")
    assert (cell.findings, cell.counts["pass"] > 0) == ([], True)
    assert not Path("peak").exists()


def test_a_valid_call_with_a_huge_number_may_take_its_time(results):
    (cell,) = results("damaging:Counts", "--op=tril --dtype=float32 --check=errors --case-timeout=20")
    assert Path("worker.pid").exists()
    assert (cell.verdict, cell.counts.get("not-run")) == ("pass", None)


def test_crashes_come_first(opconform):
    ran = opconform("run", "--framework=damaging:OverrunsOrAccepts", *FLAGS.split(), "--check=errors")
    headlines = [line for line in ran.output.splitlines() if line.startswith("FAIL add")]
    assert ("crash" in headlines[0], "invalid call accepted" in headlines[-1]) == (True, True)
    assert re.search(r"\n  1\. crash(.*\n)+? +add/errors/float32/eager/y-length=", ran.output)
