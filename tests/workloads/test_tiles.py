import numpy as np
import pytest

from opconform.spec.catalog import Catalog
from opconform.strides import Strides, laid_out
from opconform.tiles import Axis, Tiling
from opconform.workloads.file import files_named, stock_names
from opconform.workloads.plan import PARTS, load

BUFFER = np.arange(4 * 6 * 7 * 10).reshape(4, 6, 7, 10)


@pytest.mark.parametrize(
    "view",
    [
        BUFFER.T,
        BUFFER.transpose(0, 3, 1, 2),
        BUFFER[1:],
        BUFFER[:, 1:4, ::2, 3::3],
        BUFFER[:, 2, :, 5].T,
        BUFFER[:1, :, 3:4].swapaxes(1, 3),
        BUFFER.reshape(4, 6, 70)[..., 20:50].reshape(4, 6, 3, 10).swapaxes(1, 2),
        np.broadcast_to(BUFFER[:, :1, :, 2:3], (4, 5, 7, 3)),
        np.broadcast_to(BUFFER[0, 0, 0, 1:2], (3, 2)),
    ],
)
def test_views_rebuild_the_strides_and_the_values(view):
    def long_strides(array):
        return [stride for length, stride in zip(array.shape, array.strides, strict=True) if length > 1]

    offset = (view.ctypes.data - BUFFER.ctypes.data) // 8
    base, steps = laid_out(view.copy(), Strides(tuple(stride // 8 for stride in view.strides), offset).name)
    rebuilt = base
    for step in steps:
        rebuilt = rebuilt.transpose(step.permute) if step.permute else rebuilt[step.index or ...]
        rebuilt = np.broadcast_to(rebuilt, step.broadcast or rebuilt.shape)
    assert np.array_equal(rebuilt, view) and long_strides(rebuilt) == long_strides(view)
    assert (rebuilt.ctypes.data > base.ctypes.data) == (offset > 0) or not any(view.strides)


def test_overlapping_windows_have_no_views():
    assert Strides((1, 1)).plan((5, 3)) is None


@pytest.mark.parametrize("wrong", [np.nan, np.inf, -0.5])
def test_one_wrong_repeat_comes_back_with_its_place(wrong):
    tile, tiling = np.arange(30.0).reshape(3, 5, 2), Tiling((8, 11, 6), (Axis(8, 3), Axis(11, 5), Axis(6, 2, (0, 5))))
    whole = tiling.spread(tile)
    assert whole[7, 10, 5] == tile[1, 0, 1] and not whole[..., 1:5].any()
    whole[4, 5, 5], whole[7, 10, 5] = tile[1, 0, 1] + 0.25, wrong
    worst, places = tiling.farthest(whole, tile)
    assert np.argwhere(worst != tile).tolist() == [[1, 0, 1]]
    assert np.unravel_index(places[1, 0, 1], whole.shape) == (7, 10, 5)


def test_each_stock_workload_has_95_percent_of_its_computing_calls_covered_and_all_of_those_judged():
    records = load(files_named("*"), Catalog(), [None], PARTS).records
    assert list(records) == stock_names() and {"llama-train", "bert", "whisper"} < records.keys()
    calls = [call for workload in records.values() for call in workload.calls]
    assert not any(call.unjudged for call in calls) and not any(each.incomplete for each in records.values())
    for name, workload in records.items():
        computing = [call for call in workload.calls if call.kind == "computes"]
        uncovered = [call for call in computing if call.uncovered]
        assert sum(call.count for call in uncovered) <= 0.05 * sum(call.count for call in computing), (name, uncovered)
