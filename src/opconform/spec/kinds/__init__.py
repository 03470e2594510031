"""The argument kinds. Each draws valid values, and breaks each of its constraints in turn.

A kind only proposes a broken call. The reference decides whether it is invalid, unspecified or fine after all.
"""

from typing import Annotated

from pydantic import Field

from opconform.spec.kinds.attributes import (
    AxesKind,
    AxisKind,
    ChoiceKind,
    DTypeKind,
    FactorsKind,
    FlagKind,
    IntegerKind,
    PadsKind,
    ScalarKind,
    SeedKind,
    ShapeKind,
    ValueKind,
)
from opconform.spec.kinds.mixed import ResultDTypeKind, WiderDTypeKind
from opconform.spec.kinds.tensors import IndicesKind, TensorKind, TensorsKind

AnyKind = Annotated[
    TensorKind | TensorsKind | IndicesKind | AxisKind | AxesKind | ChoiceKind | FlagKind | DTypeKind
    | IntegerKind | ScalarKind | PadsKind | FactorsKind | ShapeKind | ValueKind | ResultDTypeKind | WiderDTypeKind
    | SeedKind,
    Field(discriminator="kind"),
]  # fmt: skip
