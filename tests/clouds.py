"""Frames for tests, and how to compare them."""

import numpy as np

from vvsdk import Frame


def arrays(frame):
    return {"positions": frame.positions, **frame.attributes}


def identical(a, b):
    """Bit for bit, in order."""

    def described(frame):
        return [(name, each.dtype, each.shape, each.tobytes()) for name, each in arrays(frame).items()]

    return described(a) == described(b)


def in_order(frame):
    """Its rows sorted, with -0.0 as 0.0."""
    frame = Frame.from_attributes(frame.positions + frame.positions.dtype.type(0), frame.attributes)
    if not len(frame):
        return frame
    rows = np.hstack(
        [np.ascontiguousarray(each).reshape(len(frame), -1).view(np.uint8) for each in arrays(frame).values()]
    )
    return frame.take(np.lexsort(rows.T))


def same_points(a, b):
    return identical(in_order(a), in_order(b))


def rich_frame(count=500, seed=0):
    rng = np.random.default_rng(seed)
    extra = {
        "intensity": rng.random(count, "f4"),
        "label": rng.integers(0, 9, count, "u2"),
        "sh": rng.random((count, 4)),
    }
    return Frame(
        rng.normal(size=(count, 3)), rng.integers(0, 256, (count, 3), "u1"), rng.random((count, 3), "f4"), extra
    )
