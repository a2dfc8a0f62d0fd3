"""What one frame says about each symbol, if it was marked at a given step and is in its own pose."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from vvsdk.frame import Array
from vvsdk.jit import kernel
from vvsdk.watermark import pattern
from vvsdk.watermark.code import SYMBOLS
from vvsdk.watermark.pattern import (
    BLOCK,
    PERIOD,
    block_number,
    block_sign,
    block_symbol,
    carrier_offsets,
    window,
)
from vvsdk.watermark.surface import Ripples


@dataclass(frozen=True, eq=False)
class Beacon:
    """A frame's correlation with the beacon at one step.

    Nothing in this module depends on the signs that `code` gives the symbols, so its searches over
    steps and epochs cost the p-value nothing.
    """

    ripples: Ripples
    step: float
    soft: Array  # (SYMBOLS,)
    presence: float  # of the known tones, in standard deviations


def read_beacon(key: bytes, ripples: Ripples, step: float) -> Beacon:
    images = np.zeros((3, PERIOD, PERIOD), np.float32)
    _fold(_places(ripples, step), ripples.shifts, images)
    soft, known = pattern.beacon_tones(key).correlate(images)
    noise = np.linalg.norm(soft) * np.sqrt(pattern.KNOWN_SHARE / (1 - pattern.KNOWN_SHARE))
    return Beacon(ripples, step, soft, float(known / noise) if noise else 0.0)


def read_both_layers(key: bytes, beacon: Beacon) -> Array:
    """(SYMBOLS,): the correlation with each symbol's share of the beacon and the secret layer."""
    places, secret = _places(beacon.ripples, beacon.step), np.zeros((pattern.EPOCHS, SYMBOLS))
    _correlate_blocks(places, beacon.ripples.shifts, pattern.carrier_table(key, 1), _all_blocks(key), secret)
    # In the frame's own epoch the two layers agree.
    soft: Array = beacon.soft + secret[(secret @ beacon.soft).argmax()]
    return soft


def _places(ripples: Ripples, step: float) -> Array:
    return np.rint(ripples.places / step % (BLOCK * pattern.BLOCKS_A_SIDE)).astype(np.int64)


@lru_cache(maxsize=1)
def _all_blocks(key: bytes) -> Array:
    return np.stack([pattern.block_table(key, epoch) for epoch in range(pattern.EPOCHS)])


@kernel
def _fold(places: Array, shifts: Array, images: Array) -> None:
    """Add shifts (n, 3) to images (3, PERIOD, PERIOD) at places (n, 3), modulo the period."""
    for i in range(len(places)):
        for axis in range(3):
            u, v = places[i, (axis + 1) % 3], places[i, (axis + 2) % 3]
            images[axis, u & PERIOD - 1, v & PERIOD - 1] += shifts[i, axis]


@kernel
def _correlate_blocks(places: Array, shifts: Array, carrier: Array, epochs: Array, sums: Array) -> None:
    """Add to sums (EPOCHS, SYMBOLS) the shifts (n, 3) at places (n, 3), times each epoch's secret layer."""
    for i in range(len(places)):
        x, y, z = places[i, 0], places[i, 1], places[i, 2]
        weight = window(x & BLOCK - 1) * window(y & BLOCK - 1) * window(z & BLOCK - 1)
        if weight == 0:
            continue
        number = block_number(x // BLOCK, y // BLOCK, z // BLOCK)
        for axis in range(3):
            u, v, shift = places[i, (axis + 1) % 3], places[i, (axis + 2) % 3], shifts[i, axis] * weight
            for epoch in range(len(epochs)):
                bits = np.int64(epochs[epoch, axis, number])
                u_offset, v_offset = carrier_offsets(bits)
                value = carrier[axis, np.uint32(u + u_offset & PERIOD - 1), np.uint32(v + v_offset & PERIOD - 1)]
                sums[epoch, block_symbol(epochs[epoch], axis, number)] += shift * (value * block_sign(bits))
