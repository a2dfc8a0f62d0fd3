"""Play a stream from a folder, a static host or a CDN."""

import asyncio
import threading
from collections.abc import AsyncIterator, Generator
from contextlib import closing
from functools import partial

from vvsdk.delivery.playback import PlayedFrame, play_frame
from vvsdk.delivery.reader import StreamInfo
from vvsdk.delivery.segments import Fetcher
from vvsdk.errors import InputError
from vvsdk.files import PathLike
from vvsdk.parallel import ahead, ordered_map
from vvsdk.receiver import Key

_PREFETCHED_SEGMENTS = 2

__all__ = ["PlayedFrame", "Player"]


class Player:
    """Verified frames, by `for` or `async for`, as fast as they are taken. It follows a live stream.

    Each segment comes at `quality`, or else at the best that the key opens and the bandwidth allows.
    Failed requests are tried again for about 15 s. If a live server restarts, the player joins its new
    stream, unless `stream` gives the one id to accept.
    """

    def __init__(
        self,
        location: PathLike,
        key: Key | None,
        *,
        quality: str | None = None,
        signer: str | None = None,
        stream: str | None = None,
    ) -> None:
        self._fetcher = Fetcher(location, key, quality, signer, stream)
        self._target: float | None = None
        self._stop = threading.Event()

    @property
    def info(self) -> StreamInfo:
        return self._fetcher.stream.info

    def seek(self, seconds: float) -> None:
        """Go on from the first frame at or after this time. It may be called before or during a loop."""
        if not seconds >= 0:
            raise InputError(f"cannot seek to {seconds} s")
        self._target = seconds

    def __iter__(self) -> Generator[PlayedFrame, None, None]:
        while True:
            start, self._target = self._target, None
            with closing(self._play_from(start)) as frames:
                for played in frames:
                    yield played
                    if self._target is not None:
                        break
                else:
                    return

    async def __aiter__(self) -> AsyncIterator[PlayedFrame]:
        frames = iter(self)
        try:
            while played := await asyncio.to_thread(next, frames, None):
                yield played
        finally:
            self._stop.set()  # a cancelled `next` may still be waiting for a live segment

    def _play_from(self, start: float | None) -> Generator[PlayedFrame, None, None]:
        stop = self._stop = threading.Event()
        try:
            with closing(ahead(self._fetcher.fetch_from(start, stop), _PREFETCHED_SEGMENTS)) as segments:
                for got in segments:
                    verified = got.stream.read_segment(got.segment, got.quality, got.file, got.receiver.verifier)
                    wanted = (frame for frame in verified if frame.seconds >= (start or 0) - 1e-6)
                    yield from ordered_map(partial(play_frame, got.receiver), wanted)
        finally:
            stop.set()
