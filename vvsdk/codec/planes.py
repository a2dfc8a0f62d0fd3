"""Entropy coding: unsigned numbers as byte planes, each a Zstandard frame."""

import threading

import numpy as np
import zstandard

from vvsdk.errors import IntegrityError
from vvsdk.frame import Array
from vvsdk.jit import kernel

# Residuals hold few repeats but runs, so Huffman coding does the work. Searching only for long
# matches in a tiny table is about twice as fast as level 1, and no larger.
_PARAMETERS = zstandard.ZstdCompressionParameters(
    strategy=zstandard.STRATEGY_FAST, window_log=17, hash_log=6, min_match=7, write_content_size=True
)


class _Contexts(threading.local):
    def __init__(self) -> None:
        self.compressor = zstandard.ZstdCompressor(compression_params=_PARAMETERS)
        self.decompressor = zstandard.ZstdDecompressor()


_contexts = _Contexts()


def compress(plane: Array) -> bytes:
    return _contexts.compressor.compress(plane.data)


def decompress(data: bytes, size: int) -> Array:
    """Exactly `size` bytes, read-only. A frame that declares another size is never unpacked."""
    try:
        if zstandard.frame_content_size(data) == size:
            return np.frombuffer(_contexts.decompressor.decompress(data, allow_extra_data=False), np.uint8)
    except zstandard.ZstdError:
        pass
    raise IntegrityError("a compressed plane is damaged")


def encode_numbers(numbers: Array) -> list[bytes]:
    """The planes of unsigned numbers (N,), lowest byte first, without the all-zero ones at the top."""
    planes = []
    plane = np.empty(len(numbers), np.uint8)
    for shift in range(0, int(numbers.max(initial=0)).bit_length(), 8):
        _take_plane(numbers, shift, plane)
        planes.append(compress(plane))
    return planes


def decode_numbers(planes: list[bytes], count: int, width: int) -> Array:
    """`count` unsigned numbers of `width` bytes."""
    if len(planes) > width:
        raise IntegrityError("a column has more planes than its type has bytes")
    numbers = np.zeros(count, f"u{width}")
    for index, plane in enumerate(planes):
        _add_plane(decompress(plane, count), 8 * index, numbers)
    return numbers


def encode_places(places: Array) -> list[bytes]:
    """Rising row numbers, as how many rows each one skips."""
    return encode_numbers((np.diff(places, prepend=-1) - 1).astype(np.uint32))


def decode_places(planes: list[bytes], count: int, limit: int) -> Array:
    """`count` rising row numbers below `limit`, as int64."""
    places = np.cumsum(decode_numbers(planes, count, 4).astype(np.int64) + 1) - 1
    if count and places[-1] >= limit:
        raise IntegrityError("a list of rows runs past the last row")
    return places


@kernel
def _take_plane(numbers: Array, shift: int, plane: Array) -> None:
    """Fill plane (N,) with one byte of numbers (N,)."""
    for i in range(len(numbers)):
        plane[i] = numbers[i] >> np.uint8(shift)


@kernel
def _add_plane(plane: Array, shift: int, numbers: Array) -> None:
    """Set one byte of numbers (N,) from plane (N,)."""
    for i in range(len(numbers)):
        numbers[i] |= plane[i] << np.uint8(shift)
