"""Where a stream's files come from: a folder, or any static HTTP host."""

import http.client
import io
import re
import time
import urllib.error
import urllib.parse
import urllib.request
from pathlib import Path
from typing import BinaryIO, Protocol

from vvsdk.errors import DeliveryError, InputError
from vvsdk.files import PathLike
from vvsdk.stream.manifest import MANIFEST_NAME

_TIMEOUT = 10.0  # seconds of silence
_RETRY_DELAYS = (0.1, 0.2, 0.5, 1.0, 2.0, 3.0)  # long enough for a server to restart
_TRY_AGAIN = {408, 425, 429}


class Source(Protocol):
    def open(self, name: str, limit: int) -> BinaryIO:
        """The file, of which no more than `limit` + 1 bytes are needed; FileNotFoundError if there is none."""


def find_source(location: PathLike) -> Source:
    if isinstance(location, str) and re.match("[a-z][a-z0-9+.-]+://", location, re.IGNORECASE):
        return HttpSource(location)
    return FolderSource(Path(location))


class FolderSource:
    def __init__(self, path: Path) -> None:
        self._folder = path.parent if path.name == MANIFEST_NAME else path
        if not any((self._folder / name).exists() for name in (MANIFEST_NAME, "segments", "periods")):
            cause = f"it has no {MANIFEST_NAME}" if self._folder.is_dir() else "there is no such folder"
            raise InputError(f"{path} is not a stream: {cause}")

    def open(self, name: str, limit: int) -> BinaryIO:
        path = self._folder / name
        if not path.is_file():
            raise FileNotFoundError(name)
        return path.open("rb")


class HttpSource:
    """A query in the URL, such as a CDN's token, goes with every request."""

    def __init__(self, url: str) -> None:
        try:
            self._url = urllib.parse.urlsplit(url)
            usable = self._url.scheme in ("http", "https") and self._url.hostname and self._url.port != 0
        except ValueError:
            usable = False
        if not usable:
            raise InputError(f"{url} is not a folder, nor an http or https URL")
        self._base = urllib.parse.quote(self._url.path.removesuffix(MANIFEST_NAME).rstrip("/"), safe="/%:@~+=,;")

    def open(self, name: str, limit: int) -> BinaryIO:
        url = self._url._replace(path=f"{self._base}/{name}", fragment="")
        for delay in (*_RETRY_DELAYS, None):
            try:
                return io.BytesIO(_fetch(url.geturl(), limit))
            except urllib.error.HTTPError as error:
                error.close()
                if error.code in (404, 410):
                    raise FileNotFoundError(name) from None
                cause = f"HTTP {error.code}"
                if error.code < 500 and error.code not in _TRY_AGAIN:
                    break
            except (OSError, http.client.HTTPException) as error:
                cause = str(getattr(error, "reason", error)) or type(error).__name__
            if delay:
                time.sleep(delay)
        raise DeliveryError(f"cannot fetch {url._replace(query='').geturl()}: {cause}")


def _fetch(url: str, limit: int) -> bytes:
    with urllib.request.urlopen(url, timeout=_TIMEOUT) as response:
        data: bytes = response.read(limit + 1)
        if len(data) <= limit and response.length:
            raise http.client.IncompleteRead(b"", response.length)  # the connection dropped
    return data
