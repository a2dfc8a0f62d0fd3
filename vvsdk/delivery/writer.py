"""Packets into a folder: period headers, one-second segments, and the manifest last."""

from collections import deque
from collections.abc import Iterable
from contextlib import ExitStack, closing
from dataclasses import replace
from pathlib import Path
from typing import BinaryIO

from vvsdk.access import Signer
from vvsdk.errors import InputError
from vvsdk.files import PathLike, new_folder
from vvsdk.frame import Frame
from vvsdk.protector import Protector
from vvsdk.stream.manifest import LENGTH_SIZE, MANIFEST_NAME, Manifest, Segment, header_name
from vvsdk.stream.packet import MICROSECONDS, FrameRecord, Packet
from vvsdk.stream.period import Header

_GRACE_SEGMENTS = 10  # kept after they leave a live manifest, for viewers who hold an older one


def write_stream(frames: Iterable[Frame], folder: PathLike, protector: Protector) -> None:
    """Protect `frames` into a new folder, which appears only once it is whole."""
    with new_folder(folder) as draft, closing(SegmentWriter(draft, protector.publisher.signer)) as writer:
        for packet in protector.protect_all(frames):
            writer.add(packet)
        writer.finish(protector.finish())


class SegmentWriter:
    """Takes one Protector's packets, all of them and in order.

    With a `window`, the stream is live: the manifest is signed anew after each segment and lists the
    last `window` of them, and older files are deleted.
    """

    def __init__(self, folder: Path, signer: Signer, *, window: int | None = None) -> None:
        self._folder, self._signer, self._window = folder, signer, window
        self._header: Header | None = None
        self._segments: deque[Segment] = deque()
        self._current: Segment | None = None
        self._files: list[BinaryIO] = []
        self._closer = ExitStack()
        for name in ("periods", "segments"):
            (folder / name).mkdir()

    def add(self, data: bytes) -> None:
        packet = Packet.parse(data)
        record = FrameRecord.parse(packet.record, "a packet")
        if packet.header is not None:
            self._header = Header.verify(packet.header)
            self._write(header_name(self._header.digest), packet.header)
        previous = self._current or (self._segments[-1] if self._segments else None)
        if (
            not self._header
            or record.period != self._header.digest
            or record.sequence != (previous.end if previous else 0)
        ):
            raise InputError(f"frame {record.sequence} is not the next of this stream: a writer needs them all")
        if self._current and record.microseconds // MICROSECONDS != self._current.microseconds // MICROSECONDS:
            self.flush()
        segment = self._current or self._start_segment(self._header, record)
        for rung, file in enumerate(self._files):
            stored = packet.select(rung).to_bytes()
            file.write(len(stored).to_bytes(LENGTH_SIZE))
            file.write(stored)
        periods = tuple(dict.fromkeys((*segment.periods, record.period)))
        self._current = replace(segment, count=segment.count + 1, periods=periods)

    def flush(self) -> None:
        """End the segment in hand, and list it if the stream is live."""
        if self._header and self._current:
            self._end_segment(self._header)
            if self._window:
                self._publish(self._header, None)

    def finish(self, end: bytes) -> None:
        if not self._header:
            raise InputError("a stream needs at least one frame")
        self._end_segment(self._header)
        self._publish(self._header, end)

    def close(self) -> None:
        self._closer.close()

    def _start_segment(self, header: Header, record: FrameRecord) -> Segment:
        number = self._segments[-1].number + 1 if self._segments else 0
        segment = Segment(number, record.sequence, 0, record.microseconds, (header.digest,), ())
        self._files = [
            self._closer.enter_context(self._draft(segment.name(quality)).open("xb")) for quality in header.qualities
        ]
        return segment

    def _end_segment(self, header: Header) -> None:
        if not self._current:
            return
        segment = replace(self._current, sizes=tuple(file.tell() for file in self._files))
        self.close()
        for name in map(segment.name, header.qualities):
            self._draft(name).replace(self._folder / name)
        self._segments.append(segment)
        self._current = None

    def _publish(self, header: Header, end: bytes | None) -> None:
        listed = tuple(self._segments)[-(self._window or 0) :]
        manifest = Manifest(self._signer.certificate, header.stream, bool(self._window), header.qualities, listed, end)
        self._write(MANIFEST_NAME, manifest.sign(self._signer))
        while self._window and len(self._segments) > self._window + _GRACE_SEGMENTS:
            old = self._segments.popleft()
            unused = set(old.periods) - set(self._segments[0].periods)
            for name in (*map(old.name, header.qualities), *map(header_name, unused)):
                (self._folder / name).unlink()

    def _write(self, name: str, data: bytes) -> None:
        self._draft(name).write_bytes(data)
        self._draft(name).replace(self._folder / name)

    def _draft(self, name: str) -> Path:
        """A file has its own name only once it is whole, since a cache keeps what it first sees."""
        return self._folder / f"{name}.partial"
