"""The mark on voxels: three shears by whole cells, with the tears that they open mended.

A shear moves cells along one axis, called a here; u and v are the next two. Where it pulls apart two
cells that touched, and no third one joins them, a copy of the first fills the gap.
"""

from typing import Any, NamedTuple

import numpy as np

from vvsdk.frame import MAX_POINTS, Array
from vvsdk.geometry.voxels import Voxels
from vvsdk.jit import inline, kernel
from vvsdk.watermark.pattern import (
    BLOCK,
    BLOCKS_A_SIDE,
    PERIOD,
    UNIT,
    block_number,
    block_sign,
    carrier_offsets,
    window,
)

ZOOMS = (0.5, 1, 2, 4)  # the cells a step that the tables can be made for
_WEIGHT_BITS, _GAIN_BITS = 4, 6
_POINT_BITS = UNIT.bit_length() - 1 + 3 * _WEIGHT_BITS + _GAIN_BITS
_TILE_WORDS = 64  # a tile is 8 by 8 columns, each a word of 64 cells along a
# A cell's contacts, one bit each: below and above in the next column along u, the same along v, and above.
_CONTACT_A, _CONTACT_U, _CONTACT_V = np.array([[-1, 1, -1, 1, 1], [1, 1, 0, 0, 0], [0, 0, 1, 1, 0]], np.int8)
_LOWEST_BIT = np.array([(bits & -bits).bit_length() - 1 for bits in range(32)], np.int8)


class _Shear(NamedTuple):
    """One axis of the pattern, in cells."""

    beacon: Array  # (size * size,) int8
    carrier: Array  # (size * size,) int8
    blocks: Array  # uint32, by block_number(a, u, v)
    weights: Array  # (cells a block,) the window, in fixed point
    size_bits: int
    gain: int
    a_start: int
    u_start: int
    v_start: int


def shear(voxels: Voxels, step: float, amplitude: float, beacon: Array, carrier: Array, blocks: Array) -> Voxels:
    """Marked voxels, in the same cube and order, with the mending cells at the end.

    The tables must have one sample a cell.
    """
    cube, count, zoom = voxels.cube, len(voxels), beacon.shape[1] / PERIOD
    capacity = min(count + count // 8 + 64, MAX_POINTS)
    cells = np.empty((capacity, 3), np.int32)
    cells[:count] = voxels.cells
    parents = np.empty(capacity, np.uint32)
    shifts, contacts = np.empty(capacity, np.int8), np.empty(capacity, np.uint32)
    # The occupancy map wraps around, so a far stray costs no memory. A cloud with more tiles than
    # this is no solid surface, and has nothing to tear.
    map_bits = min(max(cube.bits, 6), 12 if zoom > 2 else 11)
    tiles = np.empty(1 << 3 * map_bits - 12, np.uint32)
    words = np.empty((count // 16 + 4096) * _TILE_WORDS, np.uint64)
    # Half-way starts are common (cells centred on halves), and must round the same way in every frame.
    start = np.floor(cube.start / step * zoom + 0.4) % (BLOCK * BLOCKS_A_SIDE * zoom)
    size_bits, gain = beacon.shape[1].bit_length() - 1, round(amplitude / cube.grid.pitch * 2**_GAIN_BITS)
    weights = np.empty(round(BLOCK * zoom), np.int32)
    _fill_weights(weights)
    end = count
    for axis in range(3):
        order = np.roll(np.arange(3), -axis)
        by_shear = np.ascontiguousarray(blocks[axis].reshape((BLOCKS_A_SIDE,) * 3).transpose(order)).ravel()
        starts = start[order].astype(int).tolist()
        field = _Shear(beacon[axis].ravel(), carrier[axis].ravel(), by_shear, weights, size_bits, gain, *starts)
        a, u, v = (cells.ravel()[column:] for column in order)
        tiles.fill(0)
        _occupy(a, u, v, end, map_bits, tiles, words)
        found = _find_contacts(a, u, v, end, map_bits, tiles, words, field, contacts)
        _move(a, u, v, end, cube.side - 1, field, shifts)
        end = _mend(a, u, v, end, count, cube.side - 1, field, shifts, contacts[:found], parents)
    added = parents[count:end]
    attributes = {name: np.concatenate([values, values[added]]) for name, values in voxels.attributes.items()}
    return Voxels(cells[:end], cube, attributes)


@kernel
def _fill_weights(weights: Array) -> None:
    for cell in range(len(weights)):
        weights[cell] = np.rint(window(cell * BLOCK / len(weights)) * (1 << _WEIGHT_BITS))


@inline
def _shift(field: _Shear, a: int, u: int, v: int) -> int:
    """How many cells the pattern moves cell (a, u, v) along a."""
    a, u, v = a + field.a_start, u + field.u_start, v + field.v_start
    size_bits, mask = field.size_bits, (1 << field.size_bits) - 1
    block_bits, inside = size_bits - 4, mask >> 4
    bits = np.int64(field.blocks[block_number(a >> block_bits, u >> block_bits, v >> block_bits)])
    u_offset, v_offset = carrier_offsets(bits)
    u_offset, v_offset = u_offset << size_bits >> 9, v_offset << size_bits >> 9
    weight = field.weights[np.uint32(a & inside)] * field.weights[np.uint32(u & inside)]
    weight *= field.weights[np.uint32(v & inside)] * block_sign(bits)
    secret = field.carrier[np.uint32((u + u_offset & mask) << size_bits | v + v_offset & mask)]
    beacon = np.int64(field.beacon[np.uint32((u & mask) << size_bits | v & mask)])
    total = ((beacon << 3 * _WEIGHT_BITS) + secret * weight) * field.gain
    return total + (1 << _POINT_BITS - 1) >> _POINT_BITS


@inline
def _tile(map_bits: int, a: int, u: int, v: int) -> Any:
    mask = (1 << map_bits) - 1
    return np.uint32((((a & mask) >> 6 << map_bits - 3 | (u & mask) >> 3) << map_bits - 3) | (v & mask) >> 3)


@inline
def _column(map_bits: int, tiles: Array, words: Array, a: int, u: int, v: int) -> Any:
    return words[np.uint32(tiles[_tile(map_bits, a, u, v)] | (u & 7) << 3 | v & 7)]


@inline
def _around(map_bits: int, tiles: Array, words: Array, a: int, u: int, v: int) -> int:
    """Three bits: whether the cells at a - 1, a and a + 1 of column (u, v) are occupied."""
    bit = a & 63
    if 0 < bit < 63:
        return np.int64(_column(map_bits, tiles, words, a, u, v)) >> bit - 1 & 7
    found = 0
    for i in range(3):
        found |= (np.int64(_column(map_bits, tiles, words, a + i - 1, u, v)) >> (a + i - 1 & 63) & 1) << i
    return found


@kernel
def _occupy(a: Array, u: Array, v: Array, count: int, map_bits: int, tiles: Array, words: Array) -> None:
    """Enter `count` cells in the map. a, u and v hold them three apart. Tile 0 stays empty."""
    words[:_TILE_WORDS] = 0
    used = _TILE_WORDS
    for row in range(count):
        i = np.uint64(3 * row)
        tile = _tile(map_bits, a[i], u[i], v[i])
        if not tiles[tile]:
            if used == len(words):
                continue
            tiles[tile] = used
            words[used : used + _TILE_WORDS] = 0
            used += _TILE_WORDS
        words[np.uint32(tiles[tile] | (u[i] & 7) << 3 | v[i] & 7)] |= np.uint64(1 << (a[i] & 63))


@kernel
def _find_contacts(
    a: Array,
    u: Array,
    v: Array,
    count: int,
    map_bits: int,
    tiles: Array,
    words: Array,
    field: _Shear,
    contacts: Array,
) -> int:
    """List, as row << 5 | contact bits, the cells with a contact that a shear can break. Returns how many."""
    found, inside = 0, len(field.weights) - 1
    for row in range(count):
        i = np.uint64(3 * row)
        own = _around(map_bits, tiles, words, a[i], u[i], v[i])
        next_u = _around(map_bits, tiles, words, a[i], u[i] + 1, v[i])
        next_v = _around(map_bits, tiles, words, a[i], u[i], v[i] + 1)
        next_u &= ~own & (next_u >> 1 & 1) - 1
        next_v &= ~own & (next_v >> 1 & 1) - 1
        # Cells of one column part only where the window changes along it.
        place = a[i] + field.a_start
        on_ramp = field.weights[np.uint32(place & inside)] != field.weights[np.uint32(place + 1 & inside)]
        bits = next_u & 1 | next_u >> 1 & 2 | (next_v & 1) << 2 | (next_v & 4) << 1 | (own >> 2 & on_ramp) << 4
        contacts[np.uint64(found)] = row << 5 | bits
        found += bits != 0
    return found


@kernel
def _move(a: Array, u: Array, v: Array, count: int, last: int, field: _Shear, shifts: Array) -> None:
    """Shear `count` cells, keeping them within 0 to `last`, and note in shifts how far each went."""
    for row in range(count):
        i = np.uint64(3 * row)
        moved = min(max(a[i] + _shift(field, a[i], u[i], v[i]), 0), last)
        shifts[row] = moved - a[i]
        a[i] = moved


@kernel
def _mend(
    a: Array,
    u: Array,
    v: Array,
    end: int,
    originals: int,
    last: int,
    field: _Shear,
    shifts: Array,
    contacts: Array,
    parents: Array,
) -> int:
    """Append a cell for each broken contact, with the original row that it copies. Returns the new end."""
    for contact in contacts:
        row, bits = np.uint64(contact >> 5), np.int64(contact & 31)
        i = np.uint64(3) * row
        shift = np.int64(shifts[row])
        filled = 0
        while bits:
            kind = _LOWEST_BIT[bits]
            bits &= bits - 1
            side = _CONTACT_A[kind]
            other = _shift(field, a[i] - shift + side, u[i] + _CONTACT_U[kind], v[i] + _CONTACT_V[kind])
            if (other - shift) * side > 0 and not filled & 3 + side and 0 <= a[i] + side <= last:
                if end == len(parents):
                    return end
                filled |= 3 + side
                a[3 * end], u[3 * end], v[3 * end] = a[i] + side, u[i], v[i]
                parents[end] = row if row < originals else parents[row]
                end += 1
    return end
