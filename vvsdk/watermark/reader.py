"""Read the message from frames."""

import math
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

import numpy as np

from vvsdk.frame import Array, Frame
from vvsdk.geometry.bounds import spread
from vvsdk.watermark.code import MESSAGE_BYTES, SYMBOLS, decode_message, encode_message
from vvsdk.watermark.evidence import Beacon, Pose, read_both_layers
from vvsdk.watermark.pose import FAINT, PLAIN, in_any_pose, in_own_pose, in_pose
from vvsdk.watermark.significance import log_chance

THRESHOLD = 1e-9
MAX_FRAMES = 16
_MAX_READS = 64
_SEARCHED_FRAMES = 2
_FOUND = 6.0  # the presence of a searched pose that is more than the best of many guesses


@dataclass(frozen=True)
class Reading:
    message: bytes | None  # only where p_value is below THRESHOLD
    p_value: float
    frames: int  # how many were read


def spread_over(count: int) -> list[int]:
    """Which frames to read of so many: at most MAX_FRAMES, from the middle outwards by halves."""
    evenly = spread(count, MAX_FRAMES)
    return [evenly[i] for i in sorted(range(len(evenly)), key=lambda i: -(i + 1 & -(i + 1)))]


def read_mark(
    frames: Iterable[Frame],
    key: bytes,
    *,
    steps: Collection[float] = (),
    known: Sequence[bytes] = (),
    claim: bytes | None = None,
    any_pose: bool = True,
) -> Reading:
    """Pool up to MAX_FRAMES frames until a message is certain.

    `steps` and `known` messages that the studio has used make the search more sensitive, but any
    message can be read without them. With a `claim`, only that message counts. The p-value bounds the
    chance of evidence this strong in content not marked with `key`, over all that is tried.
    """
    listed = [claim] if claim else list(dict.fromkeys(known))
    codewords = np.array([encode_message(key, message) for message in listed]).reshape(-1, SYMBOLS)
    best, count = 1.0, 0

    def counted() -> Iterator[Array]:
        nonlocal count
        for frame in islice(frames, MAX_FRAMES):
            count += 1
            yield frame.numpy().positions

    for evidence in islice(_gather(counted(), key, steps, any_pose), _MAX_READS):
        message, p_value = _judge(evidence, key, listed, codewords)
        if p_value < THRESHOLD:
            return Reading(message, p_value, count) if claim in (None, message) else Reading(None, 1.0, count)
        best = min(best, p_value)
    return Reading(None, best, count)


def _gather(clouds: Iterable[Array], key: bytes, steps: Collection[float], any_pose: bool) -> Iterator[Array]:
    """Evidence to judge: each frame's alone, since a folder may mix streams, and all frames' so far."""
    pooled, searches_left = np.zeros(SYMBOLS), _SEARCHED_FRAMES * any_pose
    found: Pose | None = None

    def beacons(positions: Array) -> Iterator[tuple[Beacon, bool]]:
        """Each with whether it is sure enough of its pose to be pooled."""
        nonlocal found, searches_left
        usual = in_pose(positions, key, found) if found else in_own_pose(positions, key, steps)
        if usual and usual.presence > FAINT:
            yield usual, True
        if usual and usual.presence < PLAIN and searches_left:
            searches_left -= 1
            for beacon in in_any_pose(positions, key):
                found = beacon.pose if beacon.presence > _FOUND else found
                yield beacon, beacon.presence > _FOUND

    for positions in clouds:
        for beacon, is_sure in beacons(positions):
            soft = read_both_layers(key, beacon)
            yield soft
            if is_sure:
                had_some = pooled.any()
                pooled += soft * (beacon.presence / np.linalg.norm(soft))
                if had_some:
                    yield pooled


def _judge(soft: Array, key: bytes, listed: Sequence[bytes], codewords: Array) -> tuple[bytes | None, float]:
    """The likeliest message, and its p-value."""
    tries = math.log(2 * _MAX_READS)  # the union bound: each read is of any message at all, or of a listed one
    found: list[tuple[float, bytes | None]] = [(0.0, None)]
    if decoded := decode_message(key, soft):
        choices = len(listed) if decoded in listed else 256**MESSAGE_BYTES
        found.append((log_chance(soft, encode_message(key, decoded)) + math.log(choices) + tries, decoded))
    elif listed:
        nearest = int((codewords @ soft).argmax())
        found.append((log_chance(soft, codewords[nearest]) + math.log(len(listed)) + tries, listed[nearest]))
    log_p, message = min(found, key=lambda pair: pair[0])
    return message, math.exp(log_p)
