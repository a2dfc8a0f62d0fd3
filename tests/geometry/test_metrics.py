import math

import numpy as np
import pytest

from vvsdk.errors import InputError
from vvsdk.geometry import neighbours
from vvsdk.geometry.graph_spectrum import BANDS, graph_spectrum
from vvsdk.geometry.metrics import chamfer, d1_psnr, d2_psnr, flicker, luma_psnr, normal_consistency, pinholes

LINE = np.array([[0, 0, 0], [10, 0, 0]], np.uint8)
GRID = np.indices((10, 10, 10)).reshape(3, -1).T
BOX = GRID[((GRID == 0) | (GRID == 9)).any(axis=1)]
SHEET = GRID[GRID[:, 2] == 0]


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


def test_chamfer_adds_both_directions_in_the_unit_cube():
    other = np.array([[0, 1, 0], [10, 0, 0], [10, 0, 3], [np.nan, 0, 0]])
    assert chamfer(LINE, other) == pytest.approx((1 / 2 + 10 / 3) / 100)


def test_d2_sees_only_what_leaves_the_plane():
    moved = np.add(SHEET, [0.3, 0.2, 0.1])
    assert d2_psnr(SHEET, moved) == pytest.approx(10 * math.log10(3 * 81 / 0.01))
    assert d1_psnr(SHEET, moved) == pytest.approx(10 * math.log10(3 * 81 / 0.14))
    assert d2_psnr(SHEET, np.vstack([SHEET, [4, 4, 2]])) == pytest.approx(10 * math.log10(3 * 81 / (4 / 101)))


def test_a_limit_samples_the_distances_but_not_their_targets():
    assert d1_psnr(BOX, BOX[::-1] + 0.25, limit=10) == pytest.approx(10 * math.log10(81 / 0.0625))


def test_normal_consistency_is_the_cosine_of_a_tilt():
    tilted = SHEET + SHEET[:, :1] * [0, 0, 0.75]
    assert normal_consistency(SHEET, tilted) == pytest.approx(0.8)
    assert normal_consistency(SHEET, np.vstack([tilted, [99, 99, 99]])) == pytest.approx(0.8)
    tilted[7] = np.nan
    assert normal_consistency(SHEET, tilted) == pytest.approx(0.8)
    with pytest.raises(InputError, match="100 points became 99"):
        normal_consistency(SHEET, SHEET[1:])


def test_flicker_is_the_change_of_shift_along_the_normal_at_the_nearest_point():
    shifts, later = SHEET[:, :1] * [0, 0, 0.01], SHEET[::-1] + 0.2
    assert flicker(SHEET, SHEET + shifts, later, later + shifts[::-1]) == pytest.approx(0, abs=1e-12)
    assert flicker(SHEET, SHEET + shifts, later, later + shifts[::-1] + [0.4, 0, 0.09]) == pytest.approx(0.01)


def test_the_graph_spectrum_tells_smooth_shifts_from_rough_ones():
    rng = np.random.default_rng(0)
    points = rng.random((400, 3)) * [1, 1, 0]
    smooth = graph_spectrum(points, points + np.sin(3 * points) * 1e-3, rng)
    rough = graph_spectrum(points, points + rng.normal(0, 1e-3, points.shape), rng)
    assert min(smooth.residual[0], smooth.geometry[0]) > 0.95
    assert np.allclose([rough.residual, smooth.noise], 1 / BANDS, atol=0.03)
    assert sum(rough.residual) == pytest.approx(1)
    with pytest.raises(InputError):
        graph_spectrum(LINE, LINE, rng)


def test_a_kept_tree_is_built_once_and_only_while_it_is_kept(monkeypatch):
    original, other = np.random.default_rng(0).random((2, 100, 3))
    expected, built, build = chamfer(original, other), [], neighbours.cKDTree
    monkeypatch.setattr(neighbours, "cKDTree", lambda points, **how: built.append(points) or build(points, **how))
    with neighbours.keeping_trees(original):
        assert chamfer(original, other) == chamfer(original, other) == expected
    assert [points is original for points in built] == [False, True, False]
    chamfer(original, other)
    assert len(built) == 5
