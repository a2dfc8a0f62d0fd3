"""Whether a suspect carries one of the studio's marks, and which."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from vvsdk.access import MarkRecord
from vvsdk.frame import Frame, require_frames
from vvsdk.studio import Studio, require_studio
from vvsdk.watermark import parse_message, read_mark, spread_over


@dataclass(frozen=True)
class Detection:
    detected: bool
    message: str | None  # 16 hex digits
    p_value: float  # bounds the chance of evidence this strong in content that the studio did not mark
    frames: int  # how many were read
    sources: tuple[MarkRecord, ...]  # what the studio sent out with this message
    master_frame: int | None = None  # which frame of the master the mark was read against


def detect(
    suspect: Frame | Iterable[Frame],
    studio: Studio,
    message: str | bytes | int | None = None,
    *,
    any_pose: bool = True,
    master: Frame | Iterable[Frame] | None = None,
) -> Detection:
    """Read the mark from frames, or with `message` test that claim alone.

    A long sequence is sampled evenly, and reading stops as soon as the answer is certain. Without `any_pose`
    the frames must not have been moved, which saves seconds where there is no mark. `master` is the unmarked
    video, with which the mark can be read even after an attempt to remove it.
    """
    require_studio(studio)
    claim = None if message is None else parse_message(message)
    if isinstance(suspect, Frame):
        suspect = [suspect]
    require_frames(suspect)
    frames = map(suspect.__getitem__, spread_over(len(suspect))) if isinstance(suspect, Sequence) else suspect
    records = studio.records()
    reading = read_mark(
        frames,
        studio.mark_key,
        steps=known_steps(records),
        known=known_messages(records),
        claim=claim,
        any_pose=any_pose,
        master=master,
    )
    found = reading.message and reading.message.hex()
    sources = tuple(record for record in records if found and record.message == found)
    return Detection(bool(found), found or None, reading.p_value, reading.frames, sources, reading.master_frame)


def known_steps(records: Iterable[MarkRecord]) -> set[float]:
    return {step for record in records for step in record.steps}


def known_messages(records: Iterable[MarkRecord]) -> list[bytes]:
    return list(dict.fromkeys(bytes.fromhex(record.message) for record in records if record.message))
