"""The planted kernels of the memory check."""

from collections.abc import Callable
from typing import Any

from opconform.cases.case import Case
from opconform.cases.staged.case import Staged, updated
from opconform.dtypes import HALF
from opconform.scenes import Scene
from opconform.selftest.kernel import Kernel
from opconform.selftest.places import both, in_form, operands


def _in_scene(test: Callable[[Scene], object]) -> Callable[[Case], bool]:
    return lambda case: isinstance(case, Staged) and bool(test(case.scene))


def _writes(case: Case) -> bool:
    return case.form in ("inplace", "out")


def _each_writing_form(case: Case) -> list[str]:
    return [case.form or ""] * _writes(case)


def _each_strided_write(case: Case) -> list[str]:
    layouts = [it.how for it in case.label.variants if it.kind == "layout" and it.argument and "aligned" not in it.how]
    return [f"{form} {layout}" for form in _each_writing_form(case) for layout in layouts]


def _each_early_operand(case: Case) -> list[str]:
    return list(operands(case))[:3]


def _each_changed(are_tensors: bool) -> Callable[[Case], list[str]]:
    """The arguments in which the call before differs: those that are tensors in both, or the others."""

    def places(case: Case) -> list[str]:
        before = case.scene.before[0] if isinstance(case, Staged) and case.scene.before else case.args
        return [
            name
            for name, value in case.args.items()
            if repr(value) != repr(before[name])
            and are_tensors == all(hasattr(each, "shape") or isinstance(each, list) for each in (value, before[name]))
        ]

    return places


def _has_state(case: Case) -> bool:
    return bool(updated(case))


def _kernel(name: str, code: str, acts: Callable[[Case], bool], **more: Any) -> Kernel:
    return Kernel(name, f"memory.{code}", acts, check="memory", dtypes=("float32", *HALF), **more)


_PLACED, _IN_TURN = _in_scene(lambda scene: scene.placed), _in_scene(lambda scene: scene.before)
_READS = both(_PLACED, lambda case: not (_writes(case) or _has_state(case)))
_OUTLASTS, _TWICE = _in_scene(lambda scene: scene.after), _in_scene(lambda scene: scene.same)

KERNELS = [
    _kernel("read-past-the-end", "reads_neighbour", _READS, detail="after"),
    _kernel("read-before-the-start", "reads_neighbour", _READS, detail="before"),
    _kernel("write-past-the-end", "writes_whole_vectors", _PLACED, each=_each_writing_form),
    _kernel("write-before-the-start", "writes_before", both(_PLACED, _writes)),
    _kernel("alignment-assumed", "address_rounded_down", _READS, each=_each_early_operand),
    _kernel("stale-out-times-zero", "out_times_zero", both(_PLACED, in_form("out"))),
    _kernel("view-not-written-through", "written_to_a_copy", _PLACED, each=_each_strided_write),
    _kernel("view-written-as-contiguous", "written_as_contiguous", _PLACED, each=_each_strided_write),
    _kernel("operand-read-after-writing", "out_cleared_first", both(_TWICE, in_form("out"))),
    _kernel("one-address-means-one-tensor", "same_address_same_tensor", _in_scene(lambda scene: scene.turns_same)),
    _kernel("input-returned-when-idle", "returns_its_input", _in_scene(lambda scene: scene.overwrites_inputs)),
    _kernel("result-cached", "returns_a_cached_result", _in_scene(lambda scene: scene.overwrites_earlier)),
    _kernel("static-output-buffer", "output_in_a_ring", _OUTLASTS, detail="1"),
    _kernel("ring-of-output-buffers", "output_in_a_ring", _OUTLASTS, detail="4"),
    _kernel("cache-key-lacks-an-attribute", "attribute_not_in_key", _IN_TURN, each=_each_changed(False)),
    _kernel("cache-key-lacks-a-tensor", "values_not_in_key", _IN_TURN, each=_each_changed(True)),
    _kernel("cache-keyed-by-address", "packed_by_address", _in_scene(lambda scene: scene.refills)),
    _kernel("state-not-updated", "state_not_updated", _has_state),
    _kernel("state-updated-twice", "state_updated_twice", _has_state),
    _kernel("through-a-workspace", "through_a_workspace", lambda case: True, is_right=True),
]
