"""Colours of any type as 8 bits."""

import numpy as np

from vvsdk.frame import Array


def eight_bit(colors: Array) -> Array:
    """Floats run to 1 and uint16 to 65535, unless their values show that they run to 255."""
    if colors.dtype == np.uint8:
        return colors
    values = np.nan_to_num(colors.astype(np.float64), posinf=0, neginf=0)
    peak = values.max(initial=0)
    scale = 255 if colors.dtype.kind == "f" and peak < 2 else 1 / 257 if peak > 256 else 1
    return np.rint((values * scale).clip(0, 255)).astype(np.uint8)
