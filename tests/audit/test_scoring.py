from dataclasses import astuple

import numpy as np
import pytest

from vvsdk.audit import Score
from vvsdk.audit.scoring import Truth, mean_and_margin

CROSS = np.array([[2, 0, 0], [-2, 0, 0], [0, 2, 0], [0, -2, 0]], float) + 7


def test_distances_worked_by_hand():
    truth, guess = Truth(CROSS), CROSS.copy()
    guess[0, 2] += 1
    assert astuple(truth.score(truth.place(guess, [])))[:5] == pytest.approx((0.125, 0.25, 0.5, 0.75, 0.75))


def test_only_a_wholly_hidden_axis_is_shifted_and_mirrored_and_only_on_request_stretched(room):
    truth = Truth(room.positions)
    mirrored, doubled = room.positions * (-1, 1, 1) + (5, 0, 0), room.positions * (2, 1, 1)
    assert truth.score(truth.place(mirrored, [0])).mae < 1e-6
    assert truth.score(truth.place(mirrored, [])).mae > 0.5
    assert truth.score(truth.place(doubled, [0])).mae > 0.1
    assert truth.score(truth.place(doubled, [0], stretch=True)).mae < 1e-6


def test_the_patch_score_sees_what_is_intact_but_misplaced(room):
    truth = Truth(room.positions)
    score = truth.score(truth.place(room.positions + np.array([9, 0, 0]), []))
    assert (score.f_score, score.verdict) == (0, "rebuilt")


def test_intervals_use_students_t():
    mean, margin = mean_and_margin([Score(*[value] * 6) for value in (1, 2, 3)])
    assert (mean.mae, margin.mae) == pytest.approx((2, 4.3027 / 3**0.5), abs=1e-4)
    assert mean_and_margin([mean]) == (mean, None)
