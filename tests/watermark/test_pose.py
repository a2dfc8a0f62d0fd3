import numpy as np
import pytest

from benchmarks.captures import single_frame
from benchmarks.poses import CHANGES, marked_with
from vvsdk import Frame, figure
from vvsdk.geometry.scenes import figure_scan
from vvsdk.watermark import read_mark

KEY, MESSAGE = bytes(range(32)), bytes(range(8))


def read(positions, key=KEY, **options):
    return read_mark([Frame(positions)], key, **options)


@pytest.fixture(scope="module")
def marked():
    return marked_with(figure_scan(0.2, 80_000), KEY, MESSAGE)


@pytest.mark.parametrize("change", CHANGES)
def test_the_message_reads_in_any_pose(marked, change):
    moved = CHANGES[change](marked, np.random.default_rng(1))
    assert read(moved, any_pose=False).message is None
    assert read(moved).message == MESSAGE


def test_voxels_with_swapped_and_mirrored_axes_in_metres():
    voxels = marked_with(figure(0, bits=9), KEY, MESSAGE)
    assert read(voxels[:, [0, 2, 1]] * [0.0035, 0.0035, -0.0035] - 1).message == MESSAGE


def test_the_search_finds_nothing_with_another_key(marked):
    reading = read(CHANGES["similarity"](marked, np.random.default_rng(2)), bytes(32))
    assert reading.message is None
    assert reading.p_value > 1e-4


@pytest.mark.parametrize("name", ["loot10", "room"])
def test_real_content_in_another_pose(real_data, name):
    moved = CHANGES["stretch"](marked_with(single_frame(name), KEY, MESSAGE), np.random.default_rng(3))
    assert read(moved).message == MESSAGE
