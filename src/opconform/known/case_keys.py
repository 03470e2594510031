"""The keys by which an entry or a pin picks cases: by their names, or by their fields."""

from collections.abc import Iterable
from fnmatch import fnmatchcase
from functools import lru_cache
from typing import Annotated, get_args

from pydantic import AfterValidator

from opconform.cases import random_shapes  # noqa: F401  # which adds its classes
from opconform.cases.data import FILLS, JOINT_FILLS
from opconform.cases.data.boundaries import BOUNDARIES
from opconform.cases.indices import CHANGES
from opconform.cases.label import Label, Source
from opconform.cases.shape_classes import SHAPE_CLASSES
from opconform.errors import unknown
from opconform.layouts import LAYOUTS
from opconform.scenes import PLACEMENTS
from opconform.spec.literals import Names
from opconform.yamlfile import Model


@lru_cache(maxsize=4096)  # each cell asks this of every entry
def matches(name: str, globs: tuple[str, ...]) -> bool:
    return any(fnmatchcase(name, glob) for glob in globs)


def _among(what: str, choices: Iterable[str]) -> AfterValidator:
    real = list(choices)

    def checked(names: tuple[str, ...]) -> tuple[str, ...]:
        if wrong := [name for name in names if name not in real]:
            raise ValueError(unknown(what, wrong[0], real))
        return names

    return AfterValidator(checked)


class CaseKeys(Model):
    cases: Names = ()
    """Globs over the last part of a case's id."""
    case_source: Annotated[Names, _among("source of cases", get_args(Source))] = ()
    """Where the case comes from."""
    shape_class: Annotated[Names, _among("shape class", SHAPE_CLASSES)] = ()
    """The class of its shape or, for a variant, of the shape that it was made from."""
    data_class: Annotated[Names, _among("data class", [*FILLS, *JOINT_FILLS, BOUNDARIES])] = ()
    """What its tensors were filled with."""
    broken: Names = ()
    """Globs over the argument that was broken and how, as in `axis-too-large`."""
    layout: Annotated[Names, _among("layout", [*LAYOUTS, *PLACEMENTS])] = ()
    """How its tensors lie in memory."""
    form: Names = ()
    """A form of the binding, such as `inplace`; of an argument, such as `list`; or of a second derivative."""
    indices: Annotated[Names, _among("change of indices", CHANGES)] = ()
    """What its indices were changed to: a dtype, such as `int8` or `negative-int8`, or `equal`."""

    @property
    def picks_cases(self) -> bool:
        return any(getattr(self, key) for key in CaseKeys.model_fields)

    def is_about_label(self, label: Label) -> bool:
        return (
            (not self.cases or matches(label.name, self.cases))
            and (not self.broken or (label.broken is not None and matches(label.flaw, self.broken)))
            and all(value in wanted for key, value in fields_of(label).items() if (wanted := getattr(self, key)))
        )


def fields_of(label: Label) -> dict[str, str]:
    """What a case has for each key that takes plain names; nothing where it has no such field."""
    hows = {variant.kind: variant.how for variant in label.variants}
    return {
        "case_source": label.source,
        "shape_class": label.shape_class,
        "data_class": label.data_class,
        "layout": hows.get("layout", ""),
        "form": hows.get("form", ""),
        "indices": hows.get("indices", ""),
    }
