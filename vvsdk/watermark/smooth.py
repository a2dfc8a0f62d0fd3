"""The mark on content that is not a voxel surface: each point moves by the pattern at its place."""

from typing import Any

import numpy as np

from vvsdk.frame import Array
from vvsdk.geometry.bounds import computable
from vvsdk.jit import Int, inline, kernel
from vvsdk.watermark.pattern import BLOCK, PERIOD, UNIT, block_number, block_sign, carrier_offsets, window


def displace(
    positions: Array,
    step: float,
    amplitude: float,
    pitch: float,
    beacon: Array,
    carrier: Array,
    blocks: Array,
) -> Array:
    """Marked positions of the same type. With a `pitch`, points move by whole multiples of it."""
    source = computable(positions)
    moved = np.empty_like(source)
    _displace(source, 1 / step, amplitude / UNIT, pitch, beacon, carrier, blocks, moved)
    if positions.dtype.kind != "f":
        limits = np.iinfo(positions.dtype)
        moved = np.rint(moved).clip(limits.min, limits.max)
    return moved.astype(positions.dtype, copy=False)


@inline
def _interpolate(table: Array, axis: Int, u: Int, v: Int, u_part: Any, v_part: Any) -> Any:
    """Bilinear, in table (3, PERIOD, PERIOD)."""
    u0, u1 = np.uint32(u & PERIOD - 1), np.uint32(u + 1 & PERIOD - 1)
    v0, v1 = np.uint32(v & PERIOD - 1), np.uint32(v + 1 & PERIOD - 1)
    near = table[axis, u0, v0] + (table[axis, u0, v1] - table[axis, u0, v0]) * v_part
    far = table[axis, u1, v0] + (table[axis, u1, v1] - table[axis, u1, v0]) * v_part
    return near + (far - near) * u_part


@kernel
def _displace(
    positions: Array,
    scale: float,
    gain: float,
    pitch: float,
    beacon: Array,
    carrier: Array,
    blocks: Array,
    moved: Array,
) -> None:
    """Fill moved (N, 3) from positions (N, 3). Points that are not finite stay as they are."""
    for row in range(len(positions)):
        x, y, z = positions[row, 0] * scale, positions[row, 1] * scale, positions[row, 2] * scale
        if not abs(x) + abs(y) + abs(z) < 2.0**52:
            for axis in range(3):
                moved[row, axis] = positions[row, axis]
            continue
        whole = np.int64(np.floor(x)), np.int64(np.floor(y)), np.int64(np.floor(z))
        parts = x - np.floor(x), y - np.floor(y), z - np.floor(z)
        number = block_number(whole[0] // BLOCK, whole[1] // BLOCK, whole[2] // BLOCK)
        weight = 1.0
        for axis in range(3):
            weight *= window((whole[axis] & BLOCK - 1) + parts[axis])
        for axis in range(3):
            u, v = (axis + 1) % 3, (axis + 2) % 3
            bits = np.int64(blocks[axis, number])
            u_offset, v_offset = carrier_offsets(bits)
            secret = _interpolate(carrier, axis, whole[u] + u_offset, whole[v] + v_offset, parts[u], parts[v])
            shift = _interpolate(beacon, axis, whole[u], whole[v], parts[u], parts[v])
            shift = (shift + secret * (weight * block_sign(bits))) * gain
            if pitch:
                shift = np.rint(shift / pitch) * pitch
            moved[row, axis] = positions[row, axis] + shift
