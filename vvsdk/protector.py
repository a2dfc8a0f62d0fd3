"""Frames in, packets out: mark, encode, encrypt, sign."""

import math
import secrets
import threading
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Executor, Future, wait
from dataclasses import dataclass, replace
from functools import partial

from vvsdk.access import MarkRecord, Publisher
from vvsdk.arguments import is_within, require_type
from vvsdk.codec import MAX_FRAME_BYTES
from vvsdk.errors import InputError
from vvsdk.frame import Frame
from vvsdk.geometry.grid import Grid, find_grid
from vvsdk.geometry.voxels import Voxels, to_voxels
from vvsdk.parallel import ordered_map
from vvsdk.stream.packet import MICROSECONDS, Packet, require_packable
from vvsdk.stream.payload import Payload, encode_payload, geometry_at
from vvsdk.stream.period import MAX_TITLE, describe, is_title
from vvsdk.stream.rungs import Rung, parse_ladder
from vvsdk.stream.schedule import Period, Schedule
from vvsdk.stream.sealing import seal_part
from vvsdk.stream.selection import Selection
from vvsdk.stream.selective import require_named
from vvsdk.stream.signed import STREAM_ID_SIZE, StreamId, sign_end
from vvsdk.stream.traceable import BothVariants, require_traceable
from vvsdk.stream.variants import VARIANTS
from vvsdk.watermark import Layout, Marker, wants_mark

MAX_FPS = 1000


@dataclass(frozen=True)
class _Job:
    frame: Frame
    grid: Grid | None
    layout: Layout | None
    microseconds: int


class Protector:
    """Protects the frames of one stream, in order. The keywords are the options of `vvsdk protect`.

    With `live`, receivers may skip frames and join late. It does no I/O but through `publisher`.
    """

    def __init__(
        self,
        publisher: Publisher,
        policy: str,
        *,
        encrypt: str = "all",
        quality: str | Sequence[str] = "source",
        preview: bool = False,
        message: str | bytes | int | None = None,
        mark: str = "keyed",
        strength: str = "normal",
        keep_order: bool = False,
        traceable: bool = False,
        device: str = "auto",
        fps: float = 30,
        title: str = "",
        live: bool = False,
    ) -> None:
        require_type(publisher, Publisher, "a studio's publisher, as in Protector(studio.publisher, policy)")
        if not is_within(fps, 1 / MAX_FPS, MAX_FPS):
            raise InputError(f"fps must be from {1 / MAX_FPS} to {MAX_FPS}, not {fps!r}")
        if not is_title(title):
            raise InputError(f"a title is at most {MAX_TITLE} printable characters")
        self.publisher = publisher
        self.stream = StreamId(secrets.token_bytes(STREAM_ID_SIZE))
        self.rungs = parse_ladder(quality, policy, preview=preview)
        self.selection = Selection.parse(encrypt)
        self.fps, self.title, self.live, self.traceable = float(fps), title, bool(live), bool(traceable)
        if traceable:
            require_traceable(mark, self.selection, keep_order=keep_order)
        keyed = {rung.quality: geometry_at(rung.quality) for rung in self.rungs if rung.policy}
        self._marker = None
        if wants_mark(mark, message, device):
            traced_as = str(self.stream) if traceable else None
            self._marker = Marker(publisher.mark_key, message, keyed, device, strength=strength, traced_as=traced_as)
        self._keep_order = keep_order
        self._record = MarkRecord(str(self.stream), "stream", title, policy.strip(), None, (), traceable=self.traceable)
        description = describe(live=self.live, fps=self.fps, title=title, selection=self.selection, traceable=traceable)
        self._schedule = Schedule(publisher, self.stream, self.rungs, description)
        self._period: Period | None = None
        self._sequence, self._microseconds, self._is_finished = 0, -1, False
        self._submitted: list[Future[bytes]] = []  # the last one, if any
        self._lock = threading.Lock()  # two frames with one number would share a nonce

    @property
    def message(self) -> str | None:
        """The mark's message in hex, once a frame carries it."""
        return self._marker.message.hex() if self._marker and self._marker.steps else None

    def calibrate(self, frame: Frame) -> None:
        """Fit the mark to a typical frame, for a stream whose first frames may be too small to carry it."""
        self._plan(frame, 0, None)

    def protect(self, frame: Frame, seconds: float | None = None) -> bytes:
        """The next packet. Its time is `seconds` from the start if given, and else follows from `fps`."""
        return self._seal(self._encode(self._plan(frame, self._sequence, seconds)))

    def protect_all(self, frames: Iterable[Frame]) -> Iterator[bytes]:
        """The packets of these frames, in order, made on all cores."""
        require_type(frames, Iterable, "frames, such as a list or vvsdk.read_frames(folder)")
        jobs = (self._plan(frame, number, None) for number, frame in enumerate(frames, self._sequence))
        return map(self._seal, ordered_map(self._encode, jobs))

    def submit(self, frame: Frame, seconds: float, executor: Executor) -> Future[bytes]:
        """For a live source that one core cannot keep up with: start on the next packet, and return at once."""
        job, previous = self._plan(frame, 0, seconds), self._submitted

        def work() -> bytes:
            encoded = self._encode(job)
            wait(previous)
            return self._seal(encoded)

        self._submitted = [executor.submit(work)]
        return self._submitted[0]

    def finish(self) -> bytes:
        """The signed end of the stream, for `Receiver.finish`. No frame can follow it."""
        if self._marker:
            self._marker.require_carried()
        with self._lock:
            self._is_finished = True
            return sign_end(self.publisher.signer, self.stream, self._sequence, live=self.live)

    def _plan(self, frame: Frame, number: int, seconds: float | None) -> _Job:
        require_type(frame, Frame, "a vvsdk.Frame")
        given, frame = frame, frame.numpy()  # this waits for the caller's CUDA stream, so workers need not
        if sum(values.nbytes for values in (frame.positions, *frame.attributes.values())) > MAX_FRAME_BYTES // 2:
            raise InputError(f"a frame holds at most {MAX_FRAME_BYTES // 2:,} bytes")
        if seconds is not None and not is_within(seconds, 0, 2**32):
            raise InputError(f"a frame's time is seconds from the start of its stream, not {seconds!r}")
        if self.selection:
            require_named(frame, self.selection)
        grid, layout = self._marker.survey(frame) if self._marker else (find_grid(frame.positions), None)
        if self._marker and layout and self._marker.uses_gpu(given):
            frame = Frame.from_attributes(given.positions, frame.attributes)
        return _Job(
            frame,
            grid,
            layout,
            math.floor((number / self.fps if seconds is None else seconds) * MICROSECONDS + 0.5),
        )

    def _encode(self, job: _Job) -> tuple[int, list[Payload]]:
        # Rows in their own order need no grid unless they are marked or coarsened, and stay exact to the bit.
        as_rows = not job.layout and (self._keep_order or self.selection) and self.rungs[-1].quality == "source"
        load = self._marker.load if self._marker and job.layout else to_voxels
        cloud, seconds = job.frame if as_rows else load(job.frame, job.grid), job.microseconds / MICROSECONDS
        marked: Frame | Voxels | BothVariants = cloud
        if self._marker and job.layout:
            mark = partial(BothVariants, self._marker) if self.traceable else self._marker.apply
            marked = mark(cloud, job.grid, job.layout, seconds)
        # The preview is public, so it must not help anyone to estimate the mark.
        return job.microseconds, [self._encode_rung(marked if rung.policy else cloud, rung) for rung in self.rungs]

    def _encode_rung(self, cloud: Frame | Voxels | BothVariants, rung: Rung) -> Payload:
        if isinstance(cloud, BothVariants):
            return cloud.encode(rung.quality)
        clear, hidden = encode_payload(cloud.numpy(), rung.quality, self.selection, keep_order=self._keep_order)
        return clear, hidden, *[b""] * (VARIANTS if self.traceable and rung.policy else 0)

    def _seal(self, encoded: tuple[int, list[Payload]]) -> bytes:
        microseconds, payloads = encoded
        require_packable(payloads)
        with self._lock:
            if self._is_finished:
                raise InputError("the stream has ended: make a new Protector for another")
            if microseconds < self._microseconds:
                raise InputError("a frame's time is before that of the frame before it")
            self._update_record()
            period = self._schedule.period_at(microseconds)
            sequence, is_first = self._sequence, period is not self._period
            self._sequence, self._microseconds, self._period = sequence + 1, microseconds, period
        parts = [
            seal_part(payload, cipher, sequence, microseconds / MICROSECONDS, self.publisher)
            for cipher, payload in zip(period.ciphers, payloads, strict=True)
        ]
        packet = Packet.sign(self.publisher.signer, period.header, sequence, microseconds, parts)
        return (replace(packet, header=period.header.data) if is_first else packet).to_bytes()

    def _update_record(self) -> None:
        """The studio learns of a mark before any packet that carries it exists."""
        steps = self._marker.steps if self._marker else ()
        if not self._sequence or steps != self._record.steps:
            record = replace(self._record, message=self.message, steps=steps)
            self.publisher.record(record)
            self._record = record
