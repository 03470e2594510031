"""The kinds of flag. Each knows how it is given, read into an option, and written back into a command."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from pathlib import Path
from typing import Any, ClassVar, Literal

from opconform.errors import UserError
from opconform.paths import expanded
from opconform.selection import split_lists

_LARGEST = 1e6


@dataclass(frozen=True)
class Flag:
    """Takes one word."""

    name: str
    help: str
    _: KW_ONLY
    metavar: str | None = None
    parse: Callable[[Any], Any] = lambda given: given
    """From what was given to the option's value. It raises `UserError`."""
    default_in_words: str = ""  # where the default value does not speak for itself
    recorded: Literal["always", "unless-default", "never"] = "unless-default"
    """Whether it is in the command that a result file gives to test the same things again."""
    in_rerun: bool = False  # whether `opconform repro` needs it to make and judge a case as the run did
    in_pyproject: bool = True
    changes_verdicts: bool = False  # such a flag must be seen, and so is refused in a pyproject.toml

    takes: type[str | int | float] = str  # the type of one word, on the command line and in a pyproject.toml
    is_repeatable: ClassVar[bool] = False
    is_path: ClassVar[bool] = False

    @property
    def key(self) -> str:
        """In a pyproject.toml."""
        return self.name.removeprefix("--")

    @property
    def dest(self) -> str:
        """In argparse's namespace."""
        return self.key.replace("-", "_")

    def for_argparse(self) -> dict[str, Any]:
        return {"action": "append" if self.is_repeatable else "store", "type": self.takes, "metavar": self.metavar}

    def read(self, given: Any) -> Any:
        return self.parse(given)

    def text(self, value: Any) -> str:
        return f"{value:g}" if isinstance(value, float) else str(value)

    def words(self, value: Any) -> list[str]:
        return [f"{self.name}={self.text(value)}"]


@dataclass(frozen=True, kw_only=True)
class Amount(Flag):
    """A count or a time."""

    least: float

    def read(self, given: float) -> float:
        if not self.least <= given <= _LARGEST:
            raise UserError(f"{self.name}={given} is out of range")
        return given


class Names(Flag):
    """A list with commas. It may also be repeated."""

    is_repeatable = True

    def for_argparse(self) -> dict[str, Any]:
        return super().for_argparse() | {"metavar": "LIST"}

    def read(self, given: list[str]) -> Any:
        return self.parse(split_lists(self.name, given))

    def text(self, value: tuple[str, ...]) -> str:
        return ",".join(value)


class Place(Flag):
    """A file or a folder."""

    is_path = True

    def read(self, given: str) -> Path:
        return expanded(given)


class Places(Flag):
    """A file or a folder each time that it is given."""

    is_repeatable = is_path = True

    def read(self, given: list[str]) -> tuple[Path, ...]:
        return tuple(map(expanded, given))

    def words(self, value: tuple[Path, ...]) -> list[str]:
        return [f"{self.name}={path}" for path in value]


class Switch(Flag):
    """Takes no word. `--no-x` turns its option off, and any other turns its option on."""

    def for_argparse(self) -> dict[str, Any]:
        return {"action": "store_true", "default": None}

    def read(self, given: bool) -> bool:
        return not self.name.startswith("--no-")

    def text(self, value: bool) -> str:
        return ""

    def words(self, value: bool) -> list[str]:
        return [self.name]
