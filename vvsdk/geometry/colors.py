"""Colours of any type as 8 bits."""

import numpy as np

from vvsdk.frame import Array
from vvsdk.geometry.bounds import sample


def eight_bit(colors: Array) -> Array:
    if colors.dtype == np.uint8:
        return colors
    values = np.nan_to_num(colors.astype(np.float64), posinf=0, neginf=0)
    return np.rint((values * (255 / full_scale(colors))).clip(0, 255)).astype(np.uint8)


def full_scale(colors: Array) -> int:
    """Floats run to 1 and wide integers to 65535, unless nearly all their values show that they run to 255."""
    if colors.dtype.kind != "f":
        return 255 if colors.dtype == np.uint8 or is_ambiguous(colors) else 65535
    values = np.nan_to_num(sample(colors).astype(np.float64), posinf=0, neginf=0)
    bright = np.quantile(values, 0.99) if len(values) else 0  # a highlight may pass 1
    return 1 if bright < 2 else 255 if bright < 512 else 65535


def is_ambiguous(colors: Array) -> bool:
    """Wide integers that all fit a byte: either 8-bit colours, or 16-bit ones in a dark frame."""
    return colors.dtype.kind in "iu" and colors.dtype != np.uint8 and colors.max(initial=0) <= 255
