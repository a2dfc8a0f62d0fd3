"""Fit the pattern to the content's size, spacing and grid."""

import math

from vvsdk.frame import Frame
from vvsdk.geometry.grid import Grid
from vvsdk.geometry.voxels import as_frame, to_voxels
from vvsdk.watermark.code import encode_message
from vvsdk.watermark.embed import Layout, embed
from vvsdk.watermark.evidence import read_beacon, read_both_layers
from vvsdk.watermark.shear import ZOOMS
from vvsdk.watermark.significance import log_chance
from vvsdk.watermark.surface import count_patches, find_ripples

MIN_POINTS = 3000
STEPS_A_SIDE = 1024
# Rounding to cells adds its own error, and tears in proportion; below 0.7 cells little of the mark is left.
_GRID_STRENGTH, _LEAST_CELLS = 0.92, 0.7
_AMPLE_PATCHES = 7000  # at unit strength: about what a person on an 8-bit grid has
# Logs of the chance of a trial read. A blind read needs about -67, and one frame differs from the next.
_COMFORTABLE, _READABLE = -110, -80


def candidate_layouts(side: float, grid: Grid | None) -> list[Layout]:
    """The layouts to try on content whose bulk has this longest side, best first.

    Steps come from a fixed ladder, so that a detector can find them from a suspect alone. Longer
    steps suit sparse content and shorter ones rough content; the amplitude is the same for all.
    """
    unit = side / STEPS_A_SIDE
    if not 1e-100 < unit < 1e100:
        return []
    if grid and (zoom := max(2.0 ** round(math.log2(unit / grid.pitch)), ZOOMS[0])) in ZOOMS:
        pitch = float(f"{grid.pitch:.6g}")
        amplitude = max(_GRID_STRENGTH * unit, _LEAST_CELLS * pitch)
        return [Layout(pitch * zoom * factor, amplitude) for factor in (1, 0.5, 2, 4) if zoom * factor >= ZOOMS[0]]
    rung = round(2 * math.log2(unit))
    return [Layout(2 ** ((rung + offset) / 2), unit) for offset in (0, -1, 1, 2, 3)]


def choose_layout(frame: Frame, side: float, grid: Grid | None, key: bytes, message: bytes) -> Layout | None:
    """A layout at which the frame carries the message, or None if there is none.

    Where that is not plain from the amount of surface, the frame is marked and read back.
    """
    candidates = candidate_layouts(side, grid)
    if not candidates:
        return None
    first = candidates[0]
    if count_patches(frame.positions, first.step) * (first.amplitude / first.step) ** 2 >= _AMPLE_PATCHES:
        return first
    cloud, codeword, chances = to_voxels(frame, grid), encode_message(key, message), {}
    for layout in candidates:
        marked = as_frame(embed(cloud, grid, layout, key, message, 0))
        beacon = read_beacon(key, find_ripples(marked.positions, layout.step), layout.step)
        chances[layout] = log_chance(read_both_layers(key, beacon), codeword)
        if chances[layout] < _COMFORTABLE:
            break
    best = min(chances, key=chances.__getitem__)
    return best if chances[best] < _READABLE else None
