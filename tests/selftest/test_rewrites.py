import re

from opconform.selftest.rewrites import REWRITES
from opconform.spec.files import stock_folder


def test_programs_catch_wrong_rewrites(opconform):
    wrong = ["permutations-composed-backwards", "copy-between-inputs-put-off", "bound-of-the-second-call"]
    faults = ",".join(f"rewrite-{name}" for name in wrong)
    ran = opconform("selftest", "--op=programs", f"--fault={faults}")
    assert ran.status == 0, ran.output
    assert re.findall(r"caught +rewrite-(\S+) +programs-\w+/values/", ran.output) == wrong


def test_every_planted_rewrite_is_listed():
    files = (stock_folder("adapters") / "torch" / "planted" / "compiler").glob("*.py")
    defined = {
        f"{file.stem}.{name}" for file in files for name in re.findall(r"^def ([a-z]\w+)", file.read_text(), re.M)
    }
    assert defined == {rewrite.code for rewrite in REWRITES.values()}
