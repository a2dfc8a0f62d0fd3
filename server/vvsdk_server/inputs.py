"""Live sources of frames: a clip played in time, and a folder that a capture rig writes into."""

import asyncio
import logging
import time
from collections import deque
from collections.abc import AsyncIterator, Iterable, Sequence
from itertools import cycle
from pathlib import Path

import watchfiles

import vvsdk

_RETRY_SECONDS = 0.01
_WRITE_PATIENCE = 2.0  # seconds that an unreadable file may go without growing before it is given up
_REMEMBERED_FILES = 4096
_log = logging.getLogger("vvsdk")


async def play_clip(clip: Sequence[vvsdk.Frame], fps: float, *, loop: bool) -> AsyncIterator[vvsdk.Frame]:
    due = time.monotonic()
    for number in cycle(range(len(clip))) if loop else range(len(clip)):
        frame = await asyncio.to_thread(clip.__getitem__, number)
        await asyncio.sleep(due - time.monotonic())
        due = max(due + 1 / fps, time.monotonic())  # after a delay, go on from here and not in a burst
        yield frame


async def watch_folder(folder: Path, fps: float) -> AsyncIterator[vvsdk.Frame]:
    """The frames that are there, in time, and then each new one as soon as it is whole."""
    arrivals: asyncio.Queue[Iterable[Path]] = asyncio.Queue()
    is_watching = asyncio.Event()

    async def watch() -> None:
        changes = watchfiles.awatch(
            folder, watch_filter=None, step=2, debounce=10, recursive=False, rust_timeout=100, yield_on_timeout=True
        )
        try:
            async for batch in changes:
                is_watching.set()
                if batch:
                    arrivals.put_nowait({Path(name) for change, name in batch if change is watchfiles.Change.added})
        finally:  # wake the reader, which raises the error
            is_watching.set()
            arrivals.put_nowait(())

    folder, watcher = folder.resolve(), asyncio.create_task(watch())
    try:
        await is_watching.wait()
        earlier = vvsdk.frame_files(folder.iterdir())
        for path in earlier:
            if (frame := await _read_when_whole(path)) is not None:
                yield frame
                await asyncio.sleep(1 / fps)
        seen = deque(earlier, _REMEMBERED_FILES)  # the watcher may report the latest of them too
        while not watcher.done():
            for path in vvsdk.frame_files(await arrivals.get()):
                if path in seen:
                    seen.remove(path)
                elif (frame := await _read_when_whole(path)) is not None:
                    yield frame
        watcher.result()
    finally:
        watcher.cancel()


async def _read_when_whole(path: Path) -> vvsdk.Frame | None:
    size, grew_at = -1, time.monotonic()
    while True:
        try:
            return await asyncio.to_thread(vvsdk.read_frame, path)
        except vvsdk.InputError as error:
            try:
                if size < (size := path.stat().st_size):
                    grew_at = time.monotonic()
            except OSError:
                grew_at = 0
            if time.monotonic() > grew_at + _WRITE_PATIENCE:
                _log.warning("passed over %s", error)  # one bad file must not end the broadcast
                return None
        await asyncio.sleep(_RETRY_SECONDS)
