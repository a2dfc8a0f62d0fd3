"""Read the message from frames in their own pose."""

import math
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from vvsdk.frame import Array, Frame
from vvsdk.geometry.bounds import bulk_bounds, longest_side
from vvsdk.geometry.grid import find_grid
from vvsdk.watermark.code import MESSAGE_BYTES, SYMBOLS, decode_message, encode_message
from vvsdk.watermark.evidence import Beacon, read_beacon, read_both_layers
from vvsdk.watermark.layout import STEPS_A_SIDE, candidate_layouts
from vvsdk.watermark.significance import log_chance
from vvsdk.watermark.surface import find_ripples

THRESHOLD = 1e-9
MAX_FRAMES = 16
_FAINT, _PLAIN = 2.0, 5.0  # of the beacon's presence
_PLAUSIBLE_STEPS = (0.4, 12)  # times the suspect's side over STEPS_A_SIDE: a crop makes the step look long


@dataclass(frozen=True)
class Reading:
    message: bytes | None  # only where p_value is below THRESHOLD
    p_value: float
    frames: int  # how many were read


def spread_over(count: int) -> list[int]:
    """Which frames to read of so many: at most MAX_FRAMES, from the middle outwards by halves."""
    evenly = np.unique(np.linspace(0, count - 1, min(count, MAX_FRAMES)).round().astype(int))
    return [int(evenly[i]) for i in sorted(range(len(evenly)), key=lambda i: -(i + 1 & -(i + 1)))]


def read_mark(
    frames: Iterable[Frame],
    key: bytes,
    *,
    steps: Collection[float] = (),
    known: Sequence[bytes] = (),
    claim: bytes | None = None,
) -> Reading:
    """Pool up to MAX_FRAMES frames until a message is certain.

    `steps` and `known` messages that the studio has used make the search more sensitive, but any
    message can be read without them. With a `claim`, only that message counts. The p-value bounds the
    chance of evidence this strong in content not marked with `key`, over all that is tried.
    """
    listed = [claim] if claim else list(dict.fromkeys(known))
    codewords = np.array([encode_message(key, message) for message in listed]).reshape(-1, SYMBOLS)
    pooled, best, count = np.zeros(SYMBOLS), 1.0, 0
    for count, frame in zip(range(1, MAX_FRAMES + 1), frames, strict=False):
        beacon = _find_beacon(frame.numpy().positions, key, steps)
        if beacon is None or beacon.presence < _FAINT:
            continue
        soft = read_both_layers(key, beacon)
        pooled += soft * (beacon.presence / np.linalg.norm(soft))
        # Each frame also stands alone, since the frames of a folder may be from different streams.
        for evidence in (soft, pooled):
            message, p_value = _judge(evidence, key, listed, codewords)
            if p_value < THRESHOLD:
                return Reading(message, p_value, count) if claim in (None, message) else Reading(None, 1.0, count)
            best = min(best, p_value)
    return Reading(None, best, count)


def _judge(soft: Array, key: bytes, listed: Sequence[bytes], codewords: Array) -> tuple[bytes | None, float]:
    """The likeliest message, and its p-value."""
    # The union bound: two reads a frame, each of any message at all or of a listed one.
    tries = math.log(2 * MAX_FRAMES * 2)
    found: list[tuple[float, bytes | None]] = [(0.0, None)]
    if decoded := decode_message(key, soft):
        choices = len(listed) if decoded in listed else 256**MESSAGE_BYTES
        found.append((log_chance(soft, encode_message(key, decoded)) + math.log(choices) + tries, decoded))
    elif listed:
        nearest = int((codewords @ soft).argmax())
        found.append((log_chance(soft, codewords[nearest]) + math.log(len(listed)) + tries, listed[nearest]))
    log_p, message = min(found, key=lambda pair: pair[0])
    return message, math.exp(log_p)


def _find_beacon(positions: Array, key: bytes, known_steps: Collection[float]) -> Beacon | None:
    """The beacon at the step where it is most present."""
    side = longest_side(*bulk_bounds(positions))
    layouts = candidate_layouts(side, find_grid(positions))
    if not layouts:
        return None
    usual = layouts[0].step
    low, high = (factor * side / STEPS_A_SIDE for factor in _PLAUSIBLE_STEPS)
    steps = {layout.step for layout in layouts + candidate_layouts(side, None)}
    steps |= {step for step in known_steps if low <= step <= high}
    steps.add(2.0 ** round(math.log2(side / STEPS_A_SIDE)))  # voxels that have since left their grid
    beacons: list[Beacon] = []
    # Analysing the surface is the slow part, and one analysis serves the steps near its own.
    for scale in (usual, 2.5 * usual):
        ripples = find_ripples(positions, scale)
        for step in sorted(steps, key=lambda step: (abs(math.log(step / scale)), step)):
            beacons.append(read_beacon(key, ripples, step))
            if beacons[-1].presence > 2 * _PLAIN:
                break
        best = max(beacons, key=lambda beacon: beacon.presence)
        if best.presence > _PLAIN:
            break
    if best.presence < _FAINT or abs(math.log(best.step / best.ripples.step)) < 0.2:
        return best
    return read_beacon(key, find_ripples(positions, best.step), best.step)
