"""Mark frames that leave the studio as plain files."""

import secrets
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from vvsdk.access import MarkRecord
from vvsdk.frame import Frame
from vvsdk.geometry.grid import Grid, find_grid
from vvsdk.geometry.voxels import as_frame, to_voxels
from vvsdk.io import FrameFiles
from vvsdk.parallel import ordered_map
from vvsdk.studio import Studio
from vvsdk.watermark import Layout, Marker

_FPS = 30  # plain files have no clock; it only paces the secret layer


@dataclass(frozen=True)
class MarkedFrames:
    """The frames, to be iterated once, and the message that they carry."""

    message: str
    frames: Iterator[Frame]

    def __iter__(self) -> Iterator[Frame]:
        return self.frames


def mark_frames(
    frames: Iterable[Frame], studio: Studio, message: str | bytes | int | None = None, *, name: str = ""
) -> MarkedFrames:
    """Mark with `message`, or a random one, and record it under `name`. Points keep their order.

    Content that cannot carry a mark is an InputError.
    """
    marker = Marker(studio.mark_key, secrets.token_bytes(8) if message is None else message)
    record = MarkRecord(secrets.token_hex(16), "files", name, None, marker.message.hex(), ())

    def plan(frame: Frame) -> tuple[Frame, Grid | None, Layout | None]:
        nonlocal record
        frame = frame.numpy()
        grid = find_grid(frame.positions)
        layout = marker.plan(frame, grid)
        if marker.steps != record.steps:
            record = replace(record, steps=marker.steps)
            studio.publisher.record(record)
        return frame, grid, layout

    def apply(job: tuple[int, tuple[Frame, Grid | None, Layout | None]]) -> Frame:
        number, (frame, grid, layout) = job
        return as_frame(marker.apply(to_voxels(frame, grid), grid, layout, number / _FPS)) if layout else frame

    def marked() -> Iterator[Frame]:
        yield from ordered_map(apply, enumerate(map(plan, frames)))
        marker.require_carried()

    if isinstance(frames, FrameFiles):
        plan(frames.largest())
    return MarkedFrames(marker.message.hex(), marked())
