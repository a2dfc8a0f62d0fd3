"""Geometry as an octree: one byte a node, whose bit c says that child c is occupied."""

from itertools import pairwise
from typing import Any

import numpy as np

from vvsdk.codec.planes import compress, decode_places, decompress, encode_places
from vvsdk.errors import IntegrityError
from vvsdk.frame import Array
from vvsdk.geometry.voxels import as_unsigned
from vvsdk.jit import kernel
from vvsdk.scratch import scratch
from vvsdk.wire import Fields

# A node is its x, y and z packed at 21 bits each. Row `byte` lists the children that it names.
_CHILD_PLACES = np.array([(c >> 2) << 42 | (c >> 1 & 1) << 21 | c & 1 for c in range(8)], np.int64)
_CHILDREN = np.array([sorted(range(8), key=lambda c: not byte >> c & 1) for byte in range(256)], np.uint8)
_CHILD_COUNTS = np.bitwise_count(np.arange(256, dtype=np.uint8))
_PLACE_MASK = (1 << 21) - 1


def encode(codes: Array, bits: int) -> dict[str, Any]:
    """Code the sorted Morton codes (N,), N > 0, of a cube of `bits`. A code may repeat."""
    repeats = np.flatnonzero(codes[1:] == codes[:-1]) + 1
    levels = []
    parents, occupancy = scratch("keys", len(codes), np.int64), scratch("occupancy", len(codes), np.uint8)
    for _ in range(bits):
        count = _find_parents(codes, parents, occupancy)
        levels.append(occupancy[:count].copy())
        codes = parents[:count]
    nodes = np.concatenate(levels[::-1])
    return {
        "nodes": len(nodes),
        "occupancy": compress(nodes),
        "repeats": len(repeats),
        "repeated": encode_places(repeats),
    }


def decode(fields: Fields, coordinates: Array, positions: Array, splits: Array | None = None) -> None:
    """Fill positions (N, 3) from the cube's coordinates (3, 2**bits).

    With `splits` (N,), for a tree without repeats, also note the highest bit in which each point's
    Morton code differs from that of the point before.
    """
    count, bits = len(positions), coordinates.shape[1].bit_length() - 1
    occupancy = decompress(fields.binary("occupancy"), fields.integer("nodes", bits, bits * count))
    repeats = fields.integer("repeats", 0, count - 1 if splits is None else 0)
    repeated = decode_places(fields.items("repeated", bytes), repeats, count)
    levels = _split_levels(occupancy, bits, count - repeats)
    if repeats and repeated[0] == 0:
        raise fields.invalid("repeated")
    nodes = np.zeros(1, np.int64)
    for level, below in pairwise(levels):
        children = np.empty(len(below) + 8, np.int64)
        _find_children(nodes, level, children)
        nodes = children[: len(below)]
    stops = np.append(repeated, -1)
    _place_points(nodes, levels[-1], stops, as_unsigned(coordinates), as_unsigned(positions).ravel())
    if splits is not None:
        above = np.zeros(1, np.uint8)
        for depth, level in enumerate(levels):
            below = np.empty(8 * len(level), np.uint8)
            above = below[: _find_splits(above, level, 3 * (bits - 1 - depth), below)]
        splits[:] = above


def _split_levels(occupancy: Array, bits: int, leaves: int) -> list[Array]:
    """The bytes of each level, once sure that they form a tree with this many leaves."""
    levels, start, size = [], 0, 1
    for _ in range(bits):
        levels.append(occupancy[start : start + size])
        start, size = start + size, _count_children(levels[-1])
    if start != len(occupancy) or size != leaves or not occupancy.all():
        raise IntegrityError("an octree does not match its count of points")
    return levels


@kernel
def _find_parents(codes: Array, parents: Array, occupancy: Array) -> int:
    """Fill parents, occupancy (N,) from sorted codes (N,), which may be parents itself. Returns how many."""
    count, last, byte = 0, -1, 0
    for code in codes:
        parent = code >> 3
        is_new = int(parent != last)  # no branch: it would be mispredicted once a node
        count += is_new
        byte = byte & is_new - 1 | 1 << (code & 7)
        parents[np.uint64(count - 1)] = parent
        occupancy[np.uint64(count - 1)] = byte
        last = parent
    return count


@kernel
def _count_children(occupancy: Array) -> int:
    total = 0
    for byte in occupancy:
        total += _CHILD_COUNTS[byte]
    return total


@kernel
def _find_children(nodes: Array, occupancy: Array, children: Array) -> None:
    """Fill children (m + 8,) from nodes, occupancy (n,). Writing all eight is faster than a branch."""
    end = np.uint64(0)
    for i in range(len(nodes)):
        byte = occupancy[i]
        for j in range(8):
            children[end + np.uint64(j)] = nodes[i] << 1 | _CHILD_PLACES[_CHILDREN[byte, j]]
        end += _CHILD_COUNTS[byte]


@kernel
def _place_points(nodes: Array, occupancy: Array, repeated: Array, coordinates: Array, out: Array) -> None:
    """Fill out (3N,) with the children of nodes (n,), and copies at the rows in repeated, which ends in -1."""
    row, copies = 0, 0
    next_copy = repeated[0]
    for i in range(len(nodes)):
        byte, first = occupancy[i], nodes[i] << 1
        x, y, z = first >> 42, first >> 21 & _PLACE_MASK, first & _PLACE_MASK
        for j in range(_CHILD_COUNTS[byte]):
            child = _CHILDREN[byte, j]
            while True:
                out[np.uint64(3 * row)] = coordinates[0, np.uint64(x | child >> 2)]
                out[np.uint64(3 * row + 1)] = coordinates[1, np.uint64(y | child >> 1 & 1)]
                out[np.uint64(3 * row + 2)] = coordinates[2, np.uint64(z | child & 1)]
                row += 1
                if row != next_copy:
                    break
                copies += 1
                next_copy = repeated[copies]


@kernel
def _find_splits(above: Array, occupancy: Array, lowest_bit: int, below: Array) -> int:
    """Fill below (8n,) with the splits of the children of nodes with splits above (n,). Returns how many."""
    end = 0
    for i in range(len(occupancy)):
        byte = occupancy[i]
        below[end] = above[i]
        for j in range(1, 8):
            differing = _CHILDREN[byte, j] ^ _CHILDREN[byte, j - 1]
            below[np.uint64(end + j)] = lowest_bit + (differing > 1) + (differing > 3)
        end += _CHILD_COUNTS[byte]
    return end
