"""A live stream, protected once for all of its viewers."""

import asyncio
import tempfile
import time
from collections.abc import AsyncIterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from vvsdk.access import Publisher
from vvsdk.delivery.webrtc.session import Choose, Outgoing
from vvsdk.delivery.writer import SegmentWriter
from vvsdk.errors import InputError
from vvsdk.frame import Frame
from vvsdk.parallel import core_count
from vvsdk.protector import Protector
from vvsdk.stream.packet import Packet
from vvsdk.stream.period import Header

_RATE_SMOOTHING = 0.1


@dataclass(frozen=True)
class _Latest:
    number: int
    header: Header
    packets: dict[str, bytes]  # by quality
    rates: dict[str, float]  # bytes a second


class Broadcaster:
    """Takes the packets of a Protector with `live=True`, and offers them over WebRTC and as HTTP segments.

    The publisher signs the rolling manifest, which lists the last `window` seconds. Segments are kept
    in a temporary folder until `close`, which a `with` block calls.
    """

    is_live = True

    def __init__(self, publisher: Publisher, *, window: int = 6) -> None:
        if window < 1:
            raise InputError(f"a live manifest lists at least one segment, not {window}")
        self._temporary = tempfile.TemporaryDirectory(prefix="vvsdk-live-", ignore_cleanup_errors=True)
        self.folder = Path(self._temporary.name)
        self._writer = SegmentWriter(self.folder, publisher.signer, window=window)
        self._disk = ThreadPoolExecutor(1, thread_name_prefix="vvsdk-segments")
        self._changed = asyncio.Condition()
        self.latest: _Latest | None = None
        self.end: bytes | None = None

    async def send(self, packet: bytes) -> None:
        parsed, last = Packet.parse(packet), self.latest
        header = Header.verify(parsed.header) if parsed.header else last.header if last else None
        if not (header and header.live):
            raise InputError("a broadcaster takes every packet of a Protector with live=True, from the first")
        packets = {quality: parsed.select(rung).to_bytes() for rung, quality in enumerate(header.qualities)}
        rates = {quality: len(data) * header.fps for quality, data in packets.items()}
        if last:
            rates = {name: old + _RATE_SMOOTHING * (rates[name] - old) for name, old in last.rates.items()}
        async with self._changed:
            self.latest = _Latest(last.number + 1 if last else 0, header, packets, rates)
            self._changed.notify_all()
        await asyncio.wrap_future(self._disk.submit(self._writer.add, packet))

    async def send_frames(self, frames: AsyncIterable[Frame], protector: Protector) -> None:
        """Protect and send frames as they come, on all cores, each timed by its arrival."""
        started = None
        pending: asyncio.Queue[asyncio.Future[bytes] | None] = asyncio.Queue(max(core_count() - 1, 1))

        async def drain() -> None:
            while packet := await pending.get():
                await self.send(await packet)

        async def fill(pool: ThreadPoolExecutor) -> None:
            nonlocal started
            async for frame in frames:
                started = started or time.monotonic()
                packet = await asyncio.to_thread(protector.submit, frame, time.monotonic() - started, pool)
                await pending.put(asyncio.wrap_future(packet))
            await pending.put(None)

        with ThreadPoolExecutor(core_count(), thread_name_prefix="vvsdk") as pool:
            tasks = asyncio.create_task(fill(pool)), asyncio.create_task(drain())
            try:
                await asyncio.gather(*tasks)
            finally:
                for task in tasks:
                    task.cancel()

    async def finish(self, end: bytes) -> None:
        """Tell viewers that the stream is over. `end` is from `Protector.finish`."""
        await asyncio.wrap_future(self._disk.submit(self._writer.finish, end))
        async with self._changed:
            self.end = end
            self._changed.notify_all()

    def close(self) -> None:
        self._disk.shutdown()
        self._writer.close()
        self._temporary.cleanup()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def cursor(self) -> "_LiveCursor":
        return _LiveCursor(self)

    async def _after(self, number: int) -> _Latest | None:
        """The latest frame once it is a later one than this, or None at the end."""
        async with self._changed:
            while not (self.latest and self.latest.number > number):
                if self.end:
                    return None
                await self._changed.wait()
            return self.latest


class _LiveCursor:
    """Always the latest frame, so that a viewer has no queue to fall behind in."""

    def __init__(self, broadcaster: Broadcaster) -> None:
        self._broadcaster, self._sent = broadcaster, -1

    async def header(self) -> Header:
        latest = await self._broadcaster._after(-1)
        if latest is None:
            raise ConnectionResetError
        return latest.header

    async def next(self, start: int, choose: Choose) -> Outgoing | bytes:
        latest = await self._broadcaster._after(self._sent)
        if latest is None:
            return self._broadcaster.end or b""
        quality = choose(latest.rates, latest.number - self._sent - 1 if self._sent >= 0 else 0)
        self._sent = latest.number
        return Outgoing(latest.header, quality, latest.packets[quality])

    def close(self) -> None:
        pass
