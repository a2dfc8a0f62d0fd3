"""Compression of frames, lossless and lossy."""

from vvsdk.codec.coarsening import coarsen, merge
from vvsdk.codec.columns import decode_array, encode_array, read_dtype, take_columns
from vvsdk.codec.frames import (
    assemble,
    decode_attributes,
    decode_frame,
    encode_frame,
    require_decodable,
)
from vvsdk.codec.templates import cut_frame, join_pieces
from vvsdk.qualities import QUALITIES

__all__ = [
    "QUALITIES",
    "assemble",
    "coarsen",
    "cut_frame",
    "decode_array",
    "decode_attributes",
    "decode_frame",
    "encode_array",
    "encode_frame",
    "join_pieces",
    "merge",
    "read_dtype",
    "require_decodable",
    "take_columns",
]
