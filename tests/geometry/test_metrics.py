import math

import numpy as np
import pytest

from vvsdk.errors import InputError
from vvsdk.geometry.metrics import d1_psnr, luma_psnr, pinholes

LINE = np.array([[0, 0, 0], [10, 0, 0]], np.uint8)
GRID = np.indices((10, 10, 10)).reshape(3, -1).T
BOX = GRID[((GRID == 0) | (GRID == 9)).any(axis=1)]


def test_d1_takes_the_worse_direction():
    assert d1_psnr(LINE, LINE[:1]) == pytest.approx(10 * math.log10(300 / 50))
    assert d1_psnr(LINE, np.vstack([LINE, [0, 3, 0]])) == pytest.approx(10 * math.log10(300 / 3))


def test_d1_leaves_out_nan_and_refuses_empty_clouds():
    assert d1_psnr(LINE, np.vstack([LINE, [np.nan, 0, 0]])) == math.inf
    with pytest.raises(InputError):
        d1_psnr(LINE, LINE[:0])


def test_luma_weighs_the_channels_without_wrapping():
    black, green = np.array([[[0, 0, 0]], [[0, 255, 0]]], np.uint8)
    assert luma_psnr(black, green) == pytest.approx(-20 * math.log10(0.7152))
    assert luma_psnr(green, green) == math.inf
    with pytest.raises(InputError):
        luma_psnr(black, LINE)


def test_a_missing_voxel_shows_the_far_wall_from_one_side():
    holed = BOX[(BOX != (4, 4, 0)).any(axis=1)]
    assert pinholes(BOX) == pinholes(BOX[:0]) == 0
    assert pinholes(holed) == pinholes(holed * 0.25 - 7, pitch=0.25) == 1 / 600


def test_a_hole_in_a_sheet_counts_and_a_dent_does_not():
    sheet = GRID[(GRID[:, 2] == 0) & (GRID != (4, 4, 0)).any(axis=1)]
    assert pinholes(sheet) == 2 / (2 * 99 + 4 * 10)
    assert pinholes(np.vstack([sheet, [4, 4, 2]])) == 0
