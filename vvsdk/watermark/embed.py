"""Put one message into frames, at a given layout and time."""

import math
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from vvsdk.frame import Array, Frame
from vvsdk.geometry.grid import Grid
from vvsdk.geometry.voxels import Voxels, as_frame, regular_rows, to_voxels
from vvsdk.jit import kernel
from vvsdk.watermark import pattern
from vvsdk.watermark.code import encode_message
from vvsdk.watermark.field import with_neighbours
from vvsdk.watermark.pattern import block_symbol
from vvsdk.watermark.shear import ZOOMS, shear
from vvsdk.watermark.smooth import displace

PITCH_TOLERANCE = 1e-4  # a tenth of a cell across a 10-bit grid
_SIGN_BIT = 16  # the one that `pattern.block_sign` reads


@dataclass(frozen=True)
class Layout:
    """How the pattern is laid over content, in the content's units. A detector needs only the step."""

    step: float
    amplitude: float


def embed(
    cloud: Frame | Voxels, grid: Grid | None, layout: Layout, key: bytes, message: bytes, seconds: float
) -> Frame | Voxels:
    """`cloud` with the mark that it carries at this time. Content on a `grid` stays on it."""
    blocks = _signed_blocks(key, message, int(seconds / pattern.EPOCH_SECONDS) % pattern.EPOCHS)
    pitch = grid.pitch if grid else 0.0
    for zoom in ZOOMS:
        if grid and math.isclose(layout.step, pitch * zoom, rel_tol=PITCH_TOLERANCE):
            tables = *_tables(key, message, zoom), blocks
            if isinstance(cloud, Voxels):
                return shear(cloud, layout.step, zoom, layout.amplitude, *tables)
            rows = regular_rows(cloud.positions, grid)
            if isinstance(voxels := to_voxels(cloud.take(rows), grid), Voxels):
                return _rejoin(cloud, rows, shear(voxels, layout.step, zoom, layout.amplitude, *tables).frame())
            pitch = 0.0  # whole cells without mending would tear the surface
    frame, tables = as_frame(cloud), (*_tables(key, message, 1), blocks)
    return Frame.from_attributes(
        displace(frame.positions, layout.step, layout.amplitude, pitch, *tables), frame.attributes
    )


def _rejoin(frame: Frame, rows: Array, marked: Frame) -> Frame:
    """`frame` with these rows where `marked` has them, and then the points that it added."""
    added = marked.take(np.arange(len(rows), len(marked)))
    positions = np.concatenate([frame.positions, added.positions])
    positions[rows] = marked.positions[: len(rows)]
    attributes = {name: np.concatenate([values, added.attributes[name]]) for name, values in frame.attributes.items()}
    return Frame.from_attributes(positions, attributes)


@lru_cache(maxsize=8)
def _tables(key: bytes, message: bytes, zoom: float) -> tuple[Array, Array]:
    """The beacon and the carrier."""
    beacon = pattern.beacon_tones(key).synthesise(encode_message(key, message), zoom)
    return with_neighbours(beacon), with_neighbours(pattern.carrier_table(key, zoom))


@lru_cache(maxsize=16)
def _signed_blocks(key: bytes, message: bytes, epoch: int) -> Array:
    """The epoch's block table, with each block's symbol folded into its sign."""
    blocks = pattern.block_table(key, epoch).copy()
    _flip_signs(blocks, encode_message(key, message) < 0)
    return blocks


@kernel
def _flip_signs(blocks: Array, negative: Array) -> None:
    """Flip the signs in blocks (3, B) whose symbols are negative (SYMBOLS,)."""
    for axis in range(3):
        for number in range(blocks.shape[1]):
            blocks[axis, number] ^= np.uint32(negative[block_symbol(blocks, axis, number)]) << _SIGN_BIT
