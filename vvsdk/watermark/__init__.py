"""The keyed watermark: 64 bits in the geometry of each frame. The learned one is in `learned`."""

from vvsdk.watermark.base import BaseMarker
from vvsdk.watermark.code import parse_message
from vvsdk.watermark.judge import Judge
from vvsdk.watermark.kinds import make_marker, parse_kind, wants_mark
from vvsdk.watermark.layout import Layout
from vvsdk.watermark.locator import Locator, Sighting
from vvsdk.watermark.marker import Marker
from vvsdk.watermark.reader import MAX_FRAMES, Reading, read_mark, spread_over
from vvsdk.watermark.slot_reader import Slots, read_slots

__all__ = [
    "MAX_FRAMES",
    "BaseMarker",
    "Judge",
    "Layout",
    "Locator",
    "Marker",
    "Reading",
    "Sighting",
    "Slots",
    "make_marker",
    "parse_kind",
    "parse_message",
    "read_mark",
    "read_slots",
    "spread_over",
    "wants_mark",
]
