"""Colours of any type as 8 bits."""

import numpy as np

from vvsdk.frame import Array
from vvsdk.geometry.bounds import sample


def eight_bit(colors: Array) -> Array:
    """Floats run to 1 and wide integers to 65535, unless nearly all their values show that they run to 255."""
    if colors.dtype == np.uint8:
        return colors
    values = np.nan_to_num(colors.astype(np.float64), posinf=0, neginf=0)
    if colors.dtype.kind == "f":
        bright = np.quantile(sample(values), 0.99) if len(values) else 0  # a highlight may pass 1
        scale = 255.0 if bright < 2 else 1 if bright < 512 else 1 / 257
    else:
        scale = 1 if is_ambiguous(colors) else 1 / 257
    return np.rint((values * scale).clip(0, 255)).astype(np.uint8)


def is_ambiguous(colors: Array) -> bool:
    """Wide integers that all fit a byte: either 8-bit colours, or 16-bit ones in a dark frame."""
    return colors.dtype.kind in "iu" and colors.dtype != np.uint8 and colors.max(initial=0) <= 255
