"""Reads a YAML 1.2 file into a pydantic model. Every complaint names the file, the line and the cause."""

import hashlib
import json
import pickle
from collections.abc import Sequence
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError
from pydantic_core import ErrorDetails
from ruamel.yaml import YAML
from ruamel.yaml.error import MarkedYAMLError, YAMLError
from ruamel.yaml.nodes import MappingNode, SequenceNode

from opconform.errors import UserError, unknown

MAX_BYTES = 1_000_000
MAX_DEPTH = 32
MAX_NODES = 1_000_000  # after aliases are expanded

Location = Sequence[str | int]
M = TypeVar("M", bound=BaseModel)

parsed: dict[bytes, bytes] = {}
"""Pickled data, by the hash of its YAML. Parsing a run's files takes seconds, so its workers are handed these."""


class Model(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, use_attribute_docstrings=True, defer_build=True)


class Misplaced(ValueError):
    """Raised by a model's validator to point at a key below the model."""

    def __init__(self, location: Location, message: str) -> None:
        super().__init__(message)
        self.location = location


def read(path: Path) -> dict[str, Any]:
    if path.stat().st_size > MAX_BYTES:
        raise UserError(f"{path}: larger than the limit of {MAX_BYTES:,} bytes")
    try:
        # JSON is YAML too, and its own parser is a hundred times as fast.
        data = (json.loads if path.suffix == ".json" else _parse)(path.read_bytes())
    except MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise UserError(f"{path}:{line}: {str(error.problem).split(' with value ')[0]}") from None
    except RecursionError:
        raise UserError(f"{path}: nested deeper than the limit of {MAX_DEPTH} levels") from None
    except (YAMLError, ValueError, TypeError) as error:
        raise UserError(f"{path}: {str(error).splitlines()[0]}") from None
    if not isinstance(data, dict | None):
        raise UserError(f"{path}:1: expected keys and values at the top level")
    _check_size(path, data)
    return data or {}


def validate(model: type[M], data: dict[str, Any], *paths: Path) -> M:
    """`paths` are the files that `data` came from."""
    try:
        return model.model_validate(data)
    except ValidationError as error:
        # A misspelt key also makes the right one go missing; the misspelling is the cause.
        first = min(error.errors(), key=lambda details: details["type"] != "extra_forbidden")
        cause = first.get("ctx", {}).get("error")
        location = (*first["loc"], *(cause.location if isinstance(cause, Misplaced) else ()))
        raise complaint(paths, location, _cause(model, first)) from None


def complaint(paths: Sequence[Path], location: Location, cause: str) -> UserError:
    """Blames the file that holds the most of `location`."""
    path, (keys, line) = max(((path, _find(path, location)) for path in paths), key=lambda found: len(found[1][0]))
    return UserError(f"{path}:{line}: {'.'.join(keys)}{': ' if keys else ''}{cause}")


def _parse(text: bytes) -> Any:
    """Each caller gets a copy of its own."""
    if (key := hashlib.blake2b(text).digest()) not in parsed:
        parsed[key] = pickle.dumps(YAML(typ="safe", pure=True).load(text))
    return pickle.loads(parsed[key])


def _cause(model: type[BaseModel], error: ErrorDetails) -> str:
    if error["type"] == "extra_forbidden":
        schema = model.model_json_schema()
        keys = {key for part in [schema, *schema.get("$defs", {}).values()] for key in part.get("properties", ())}
        return unknown("key", str(error["loc"][-1]), keys - {error["loc"][-1]})
    if error["type"] == "missing":
        return f"the key '{error['loc'][-1]}' is missing"
    return error["msg"].removeprefix("Value error, ")


def _find(path: Path, location: Location) -> tuple[list[str], int]:
    node, keys, line = YAML(typ="safe", pure=True).compose(path.read_bytes()), [], 1
    for step in location:  # pydantic's locations also hold union tags, which match nothing and are passed over
        children = {}
        if isinstance(node, MappingNode):
            children = {str(key.value): (key, value) for key, value in node.value}
        elif isinstance(node, SequenceNode):
            children = {str(index): (item, item) for index, item in enumerate(node.value)}
        if str(step) in children:
            start, node = children[str(step)]
            keys.append(str(step))
            line = start.start_mark.line + 1
    return keys, line


def _check_size(path: Path, data: Any) -> None:
    level, nodes = [data], 0
    for _ in range(MAX_DEPTH + 1):
        containers = [
            item.values() if isinstance(item, dict) else item for item in level if isinstance(item, dict | list)
        ]
        nodes += sum(map(len, containers))
        if nodes > MAX_NODES:
            raise UserError(f"{path}: its aliases expand past the limit of {MAX_NODES:,} values")
        level = [child for container in containers for child in container]
    if level:
        raise UserError(f"{path}: nested deeper than the limit of {MAX_DEPTH} levels")
