"""A stream's files at an fsspec URL, such as s3://bucket/stream."""

import io
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from vvsdk.delivery.locations import StorageOptions, shown
from vvsdk.errors import DeliveryError, InputError
from vvsdk.extras import require
from vvsdk.stream.manifest import MANIFEST_NAME

_AT_ONCE = 16  # as for a remote HTTP host


class Remote:
    """Names are relative to the stream. Retries are the file system's own."""

    def __init__(self, url: str, options: StorageOptions) -> None:
        fsspec, self.url = require("cluster", "fsspec"), shown(url)
        if url.startswith("s3://"):  # torch brings fsspec, but not this
            require("cluster", "s3fs")
        with self._errors("reach"):
            try:
                self._files, root = fsspec.url_to_fs(url, **options or {})
            except (ImportError, ValueError) as error:
                raise InputError(f"cannot use {self.url}: {error}") from None
        self._root = root.removesuffix(MANIFEST_NAME).rstrip("/")
        self.at_once = _AT_ONCE if self._files.async_impl else 1  # the others may share one connection

    def open(self, name: str, limit: int) -> BinaryIO:
        with self._errors(f"fetch {name} from", passes=FileNotFoundError):
            try:
                return io.BytesIO(self._files.cat_file(self._path(name), start=0, end=limit + 1))
            except OSError as error:
                if isinstance(error, FileNotFoundError) or self._files.size(self._path(name)):
                    raise
                return io.BytesIO()  # S3 refuses any range of an empty object

    def top(self) -> set[str]:
        """The names of the files and folders at the root."""
        with self._errors("list"):
            self._files.invalidate_cache()
            found = self._files.ls(self._root, detail=False) if self._files.exists(self._root) else []
        # A file in the stream's place lists as itself, and so gives its whole path.
        return {path.removeprefix(self._path("")).rstrip("/") for path in found} - {""}

    def sizes(self) -> dict[str, int]:
        with self._errors("list"):
            self._files.invalidate_cache()
            found = self._files.find(self._root, detail=True)
        # Some tools make empty objects that stand for folders.
        return {path.removeprefix(self._path("")): info["size"] for path, info in found.items() if path[-1] != "/"}

    def upload(self, folder: Path, names: Sequence[str]) -> None:
        sources, targets = [str(folder / name) for name in names], list(map(self._path, names))
        with self._errors("write to"):
            if self._files.async_impl:  # an object store: it takes many at once, and has no folders
                self._files.put(sources, targets)
                return
            for parent in {target.rpartition("/")[0] for target in targets}:
                self._files.makedirs(parent, exist_ok=True)
            for source, target in zip(sources, targets, strict=True):
                self._files.put_file(source, target)

    def delete(self, names: Sequence[str]) -> None:
        with self._errors("delete from"):
            for name in names:  # `rm` would take brackets in the stream's name for a pattern
                self._files.rm_file(self._path(name))

    def _path(self, name: str) -> str:
        return f"{self._root}/{name}"

    @contextmanager
    def _errors(self, action: str, passes: type[Exception] = InputError) -> Iterator[None]:
        try:
            yield
        except passes:
            raise
        except Exception as error:  # each file system has errors of its own
            raise DeliveryError(f"cannot {action} {self.url}: {error or type(error).__name__}") from error
