"""What an xdist worker is told, so that it runs the controller's cells even where they share no disk."""

from dataclasses import dataclass, field, replace
from pathlib import Path

from opconform import yamlfile
from opconform.atomic import write_if_absent
from opconform.errors import UserError
from opconform.run.baseline import Baseline
from opconform.run.options import Options
from opconform.run.session import Descriptions, Session
from opconform.run.workloads import workload_files
from opconform.spec.files import files_in

Files = dict[str, bytes]  # by relative path


def pack(folder: Path, pattern: str = "**/*") -> Files:
    return {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for path in folder.glob(pattern)
        if path.is_file() and not any(part.startswith((".", "__pycache__")) for part in path.relative_to(folder).parts)
    }


def pack_found(options: Options, op: str) -> Files:
    """An op's saved cases, and nothing else that shares their folder."""
    return pack(options.saved_cases, f"{op}/*/*/*.json")


def unpack(files: Files, folder: Path) -> Path:
    """Replaces no file: the found cases that come back from a worker include those that were sent to it."""
    for name, content in files.items():
        write_if_absent(folder / name, content)
    return folder


@dataclass(frozen=True)
class Copies:
    """The files that a run reads, for a worker on another machine."""

    specs: list[Files]
    known: dict[str, bytes]  # by the controller's absolute path
    found: Files
    digest: str
    workloads: Files

    @classmethod
    def of(cls, session: Session) -> "Copies":
        options = session.options
        known = [*options.known, *(Path(file) for has in session.descriptions.values() for file in has.known_files)]
        return cls(
            [pack(it) if it.is_dir() else {f.name: f.read_bytes() for f in files_in(it)} for it in options.specs],
            {str(path): path.read_bytes() for path in known},
            {name: text for spec in session.specs for name, text in pack_found(options, spec.op).items()},
            session.catalog.digest(),
            {path.name: path.read_bytes() for path in workload_files(options)},
        )


@dataclass(frozen=True)
class Handover:
    options: Options
    descriptions: Descriptions
    skipped: set[str]
    copies: Copies | None
    baseline: Baseline | None
    parsed: dict[bytes, bytes] = field(default_factory=yamlfile.parsed.copy)

    def session(self, scratch: Path) -> Session:
        yamlfile.parsed.update(self.parsed)
        if not (copies := self.copies):
            return Session(self.options, self.descriptions)
        # Equal files get one name, since a file that is given twice is read once.
        texts = list(copies.known.values())
        names = {path: f"{texts.index(text)}{Path(path).suffix}" for path, text in copies.known.items()}
        known = unpack({names[path]: text for path, text in copies.known.items()}, scratch / "known")
        options = replace(
            self.options,
            specs=tuple(unpack(files, scratch / f"specs-{index}") for index, files in enumerate(copies.specs)),
            known=tuple(known / names[str(path)] for path in self.options.known),
            found_dir=unpack(copies.found, scratch / "found"),
            workloads=tuple(str(unpack(copies.workloads, scratch / "workloads") / name) for name in copies.workloads),
            as_given=self.options,
        )
        descriptions = {
            key: replace(has, known_files={str(known / names[file]): it for file, it in has.known_files.items()})
            for key, has in self.descriptions.items()
        }
        session = Session(options, descriptions)
        if session.catalog.digest() != copies.digest:
            raise UserError("a remote worker has another release of opconform; install the same one on every machine")
        return session
