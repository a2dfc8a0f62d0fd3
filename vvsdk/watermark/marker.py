"""Mark a sequence of frames with one message."""

import math
import secrets
import warnings
from dataclasses import dataclass, replace

from vvsdk.errors import ContentWarning, InputError
from vvsdk.frame import Frame
from vvsdk.geometry.bounds import bulk_bounds, longest_side
from vvsdk.geometry.grid import Grid
from vvsdk.geometry.voxels import Voxels
from vvsdk.watermark.code import MESSAGE_BYTES, parse_message
from vvsdk.watermark.embed import PITCH_TOLERANCE, Layout, embed
from vvsdk.watermark.layout import MIN_POINTS, choose_layout

# A layout is kept while the content stays about this like the frame that it was chosen for.
_SIDE_DRIFT, _COUNT_DRIFT = 1.4, 2.0
_RETRY_FRAMES = 30  # content that could carry no mark is tried again this often


@dataclass(frozen=True)
class _Plan:
    layout: Layout | None
    side: float
    count: int
    pitch: float
    made_at: int

    def suits(self, side: float, count: int, pitch: float, number: int) -> bool:
        if not math.isclose(pitch, self.pitch, rel_tol=PITCH_TOLERANCE / 2):
            return False
        if not self.side / _SIDE_DRIFT <= side <= self.side * _SIDE_DRIFT:
            return False
        if self.layout:
            return count * _COUNT_DRIFT >= self.count
        return count <= self.count * _SIDE_DRIFT and number < self.made_at + _RETRY_FRAMES


class Marker:
    """`plan` each frame in order; then `apply` may run on any thread."""

    def __init__(self, key: bytes, message: str | bytes | int | None = None) -> None:
        self.message = secrets.token_bytes(MESSAGE_BYTES) if message is None else parse_message(message)
        self.steps: tuple[float, ...] = ()
        """The steps used so far. Empty while no frame is marked."""
        self._key = key
        self._message_was_asked_for = message is not None
        self._plan: _Plan | None = None
        self._planned = 0
        self._has_warned = False

    def plan(self, frame: Frame, grid: Grid | None) -> Layout | None:
        """The layout for this frame, or None if it cannot carry a mark.

        That is an InputError if a message was asked for and no frame has carried it yet.
        """
        self._planned += 1
        layout = self._fit(frame, grid) if len(frame) >= MIN_POINTS else None
        if layout and layout.step not in self.steps:
            self.steps += (layout.step,)
        if layout or not len(frame):
            return layout
        cause = (
            f"a frame of {len(frame):,} points has too little surface to carry a mark "
            f"(a smooth subject needs about 10,000 points, or a 256-cell grid)"
        )
        if self._message_was_asked_for and not self.steps:
            raise InputError(f"the message cannot be embedded: {cause}")
        if not self._has_warned:
            self._has_warned = True
            warnings.warn(f"{cause}, so it and others like it are unmarked", ContentWarning, stacklevel=2)
        return None

    def apply(self, cloud: Frame | Voxels, grid: Grid | None, layout: Layout, seconds: float) -> Frame | Voxels:
        return embed(cloud, grid, layout, self._key, self.message, seconds)

    def _fit(self, frame: Frame, grid: Grid | None) -> Layout | None:
        side, pitch = longest_side(*bulk_bounds(frame.positions)), grid.pitch if grid else 0.0
        if not (self._plan and self._plan.suits(side, len(frame), pitch, self._planned)):
            layout = choose_layout(frame, side, grid, self._key, self.message)
            self._plan = _Plan(layout, side, len(frame), pitch, self._planned)
        layout = self._plan.layout
        if layout and side < self._plan.side and layout.amplitude > 2 * pitch:
            return replace(layout, amplitude=layout.amplitude * side / self._plan.side)  # no more visible
        return layout


def choose_marker(mark: str, key: bytes, message: str | bytes | int | None, device: str = "auto") -> Marker | None:
    """The marker that these options ask for; None for `mark="none"`."""
    if device not in ("auto", "cpu"):
        raise InputError(f"there is no device {device!r} to mark on: choose auto or cpu")
    if mark not in ("keyed", "none"):
        raise InputError(f"there is no mark {mark!r}: choose keyed or none")
    if mark == "none" and message is not None:
        raise InputError("a message needs a mark to carry it, and the mark is 'none'")
    return Marker(key, message) if mark == "keyed" else None
