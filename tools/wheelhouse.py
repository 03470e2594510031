"""Builds wheelhouse/, from which a machine with no network installs opconform. `make wheelhouse` runs this.

It needs only the standard library, so it works before anything is installed.
"""

import argparse
import shutil
import subprocess
import sys
import tempfile
import tomllib
import venv
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[1]
WHEELHOUSE = CHECKOUT / "wheelhouse"
# Together they are six times the size of all the rest, and a machine's frameworks were built against its own.
LEFT_TO_THE_MACHINE = ("numpy", "scipy")


def distribution(wheel: Path) -> str:
    return wheel.name.partition("-")[0].lower()


def copy_sources(copy: Path) -> None:
    """Only what the wheel is made of: setuptools would also pack whatever an earlier build left in build/."""
    folders = tomllib.loads((CHECKOUT / "pyproject.toml").read_text("utf-8"))["tool"]["setuptools"]["package-dir"]
    for folder in folders.values():
        shutil.copytree(CHECKOUT / folder, copy / folder, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(CHECKOUT / name, copy)


def fetch(scratch: Path, python_version: str, platforms: list[str]) -> list[Path]:
    """opconform's wheel and those of all its dependencies, in the versions that CI tests."""
    venv.create(scratch / "venv", with_pip=True)

    def pip(*words: str | Path) -> None:
        if status := subprocess.call([scratch / "venv" / "bin" / "python", "-m", "pip", "--quiet", *words]):
            sys.exit(status)

    copy_sources(scratch / "source")
    pip("wheel", "--no-deps", "--wheel-dir", scratch / "own", scratch / "source")
    pip(
        *("download", "--only-binary=:all:", f"--python-version={python_version}"),
        *(f"--platform={platform}" for platform in platforms),
        *(f"--constraint={CHECKOUT / 'constraints.txt'}", f"--dest={scratch / 'all'}"),
        *(scratch / "own").iterdir(),
    )
    return sorted((scratch / "all").iterdir())


def clear(distributions: set[str]) -> None:
    """Deletes the wheels of an earlier build. Any other wheel is somebody's, and pip would install from it too."""
    earlier = sorted(WHEELHOUSE.glob("*.whl"))
    if others := [wheel.name for wheel in earlier if distribution(wheel) not in distributions]:
        sys.exit(f"wheelhouse/ holds wheels that are not opconform's: move {', '.join(others)} away, and try again")
    for wheel in earlier:
        wheel.unlink()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--python-version", default="", help="the other machine's, such as 3.12 (default: this one's)")
    parser.add_argument("--platform", nargs="*", default=[], help="its platform tags (default: this machine's)")
    parser.add_argument("--with", dest="included", nargs="*", default=[], choices=LEFT_TO_THE_MACHINE)
    options = parser.parse_args()
    python_version = options.python_version or f"{sys.version_info.major}.{sys.version_info.minor}"
    left_out = [name for name in LEFT_TO_THE_MACHINE if name not in options.included]

    with tempfile.TemporaryDirectory() as scratch:
        wheels = fetch(Path(scratch), python_version, options.platform)
        clear({distribution(wheel) for wheel in wheels})
        WHEELHOUSE.mkdir(exist_ok=True)
        kept = [Path(shutil.copy(wheel, WHEELHOUSE)) for wheel in wheels if distribution(wheel) not in left_out]

    megabytes = sum(wheel.stat().st_size for wheel in kept) / 1e6
    print(f"wheelhouse/ holds {len(kept)} wheels for Python {python_version}, {megabytes:.0f} MB.")
    if left_out:
        print(f'The machine must have its own {" and ".join(left_out)}; WITH="numpy scipy" includes both.')
    print("Install with: pip install --no-index --find-links wheelhouse opconform")


if __name__ == "__main__":
    main()
