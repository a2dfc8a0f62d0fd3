"""Spread work over the cores. The kernels, zstd and the ciphers release the GIL, so threads do."""

import os
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from queue import Empty, SimpleQueue
from typing import TypeVar

T = TypeVar("T")
R = TypeVar("R")


def core_count() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def ordered_map(work: Callable[[T], R], items: Iterable[T]) -> Generator[R, None, None]:
    """Like `map`, on all cores. It reads only a few items ahead, so memory does not grow with length."""
    workers = core_count()
    pending: deque[Future[R]] = deque()
    pool = ThreadPoolExecutor(workers, thread_name_prefix="vvsdk")
    try:
        for item in items:
            pending.append(pool.submit(work, item))
            if len(pending) > workers + 1:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)


def ahead(items: Iterator[T], count: int, stop: threading.Event) -> Generator[T, None, None]:
    """`items`, which a thread fetches up to `count` ahead of their use, until `stop` is set. Closing sets it."""
    results: SimpleQueue[tuple[T] | BaseException | None] = SimpleQueue()
    room = threading.Semaphore(count)

    def fetch() -> None:
        try:
            while room.acquire() and not stop.is_set():
                results.put((next(items),))
        except StopIteration:
            results.put(None)
        except BaseException as error:
            results.put(error)

    threading.Thread(target=fetch, name="vvsdk-ahead", daemon=True).start()  # a stuck fetch must not block exit
    try:
        while not stop.is_set():
            try:
                result = results.get(timeout=0.1)
            except Empty:
                continue
            if result is None:
                return
            if isinstance(result, BaseException):
                raise result
            room.release()
            yield result[0]
    finally:
        stop.set()
        room.release()
