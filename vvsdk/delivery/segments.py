"""Fetch a stream's segments in turn: choose each one's quality, and follow a live manifest."""

import math
import threading
import time
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from vvsdk.delivery.adaptation import Bandwidth
from vvsdk.delivery.downloads import Download
from vvsdk.delivery.locations import StorageOptions
from vvsdk.delivery.reader import Stream
from vvsdk.delivery.sources import is_local
from vvsdk.errors import DeliveryError, IntegrityError, Superseded
from vvsdk.files import PathLike
from vvsdk.receiver import Key, Receiver
from vvsdk.stream.manifest import Segment
from vvsdk.stream.packet import MICROSECONDS

LIVE_PATIENCE = 60.0  # seconds without a new segment
_POLL_SECONDS = 0.2
_GUESSED_BANDWIDTH = 4e6  # bytes a second, until the first segment has been timed


@dataclass(frozen=True)
class Fetched:
    stream: Stream
    receiver: Receiver
    download: Download


class Fetcher:
    def __init__(
        self,
        location: PathLike,
        key: Key | None,
        quality: str | None,
        signer: str | None,
        stream: str | None,
        both_variants: bool,
        storage_options: StorageOptions,
    ) -> None:
        self._key, self._quality = key, quality
        self._open_stream = partial(
            Stream, location, stream=stream, both_variants=both_variants, storage_options=storage_options
        )
        self._bandwidth = Bandwidth(math.inf if is_local(location) else _GUESSED_BANDWIDTH)
        self._join(self._open_stream(signer=signer))

    def fetch_from(self, seconds: float | None, stop: threading.Event) -> Iterator[Fetched]:
        """From the segment that holds this time; with None, from the start, or a live stream's latest."""
        number, waiting_since = self._first_number(seconds), time.monotonic()
        while not stop.is_set():
            manifest = self.stream.manifest
            index = max(number - manifest.segments[0].number, 0)  # a live viewer who fell behind skips ahead
            if index < len(manifest.segments):
                try:
                    yield self._fetch(manifest.segments[index])
                    number, waiting_since = manifest.segments[index].number + 1, time.monotonic()
                    continue
                except Superseded:
                    newer = self._open_stream(signer=manifest.certificate.fingerprint)
                    if not newer.manifest.stream.supersedes(manifest.stream):
                        raise
                    self._join(newer)  # it has the same segments
                    continue
                except IntegrityError:
                    # Its files may be gone because the stream has moved on, or its server has restarted.
                    has_restarted = manifest.live and self._refresh()
                    if not has_restarted and manifest.segments[index] in self.stream.manifest.segments:
                        raise
            elif manifest.end:
                self.stream.verify_end()
                return
            elif time.monotonic() > waiting_since + LIVE_PATIENCE:
                raise DeliveryError(f"the live stream has had no new segment for {LIVE_PATIENCE:.0f} s")
            else:
                has_restarted = not stop.wait(_POLL_SECONDS) and self._refresh()
            if has_restarted:
                number = self._first_number(None)

    def _first_number(self, seconds: float | None) -> int:
        segments = self.stream.manifest.segments
        if seconds is None:
            return segments[0 if self.stream.manifest.end else -1].number
        after = bisect_right(segments, seconds * MICROSECONDS, key=lambda segment: segment.microseconds)
        return segments[max(after - 1, 0)].number

    def _fetch(self, segment: Segment) -> Fetched:
        stream = self.stream
        among = [self._quality] if self._quality else None
        for header in map(stream.header, segment.periods):
            among = self._receiver.openable(header, among)
        codeword = stream.codeword(self._receiver)
        sizes = {quality: stream.manifest.size(segment, quality, 0.5 if codeword else 1) for quality in among or ()}
        quality, started = self._bandwidth.choose(sizes, max(segment.count / header.fps, 1)), time.perf_counter()
        download = stream.download(segment, quality, codeword)
        self._bandwidth.record(sizes[quality], time.perf_counter() - started)
        return Fetched(stream, self._receiver, download)

    def _refresh(self) -> bool:
        """Read the manifest again. True if it is now that of a new live stream from the same studio."""
        try:
            self.stream.refresh()
        except IntegrityError:
            signer = self.stream.manifest.certificate.fingerprint
            restarted = self._open_stream(signer=signer)
            if restarted.manifest.end or restarted.manifest.stream == self.stream.manifest.stream:
                raise
            self._join(restarted)
            return True
        return False

    def _join(self, stream: Stream) -> None:
        self.stream, self._receiver = stream, stream.receiver(self._key)
