"""Where a stream's files come from: a folder, or any static HTTP host."""

import http.client
import io
import ipaddress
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
RETRY_DELAYS = (0.1, 0.2, 0.5, 1.0, 1.0, 2.0, 2.0, 3.0, 5.0)  # long enough for a server to restart
_FIRST_CONTACT_RETRIES = 4  # a host that has never answered is more likely a mistyped one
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
        self._has_answered = False
        self.host = self._url.hostname or ""

    def open(self, name: str, limit: int) -> BinaryIO:
        return io.BytesIO(self.request(name, limit))

    def request(self, name: str, limit: int, json: bytes | None = None) -> bytes:
        """GET, or POST `json`, trying again for a while if the host fails."""
        url = self._url._replace(path=f"{self._base}/{name}", fragment="")
        request = urllib.request.Request(url.geturl(), json, {"Content-Type": "application/json"} if json else {})
        for attempt, delay in enumerate((*RETRY_DELAYS, None)):
            try:
                data = _fetch(request, limit)
                self._has_answered = True
                return data
            except urllib.error.HTTPError as error:
                error.close()
                if error.code in (404, 410):
                    raise FileNotFoundError(name) from None
                cause, self._has_answered = f"HTTP {error.code}", True
                if error.code < 500 and error.code not in _TRY_AGAIN:
                    break
            except (OSError, http.client.HTTPException) as error:
                cause = str(getattr(error, "reason", error)) or type(error).__name__
            if delay is None or (attempt == _FIRST_CONTACT_RETRIES and not self._has_answered):
                break
            time.sleep(delay)
        raise DeliveryError(f"cannot fetch {url._replace(query='').geturl()}: {cause}")


def is_local(location: PathLike) -> bool:
    """Whether a folder or URL is on this machine, going by its name alone."""
    source = find_source(location)
    return not isinstance(source, HttpSource) or is_loopback(source.host)


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def _fetch(request: urllib.request.Request, limit: int) -> bytes:
    with urllib.request.urlopen(request, timeout=_TIMEOUT) as response:
        data: bytes = response.read(limit + 1)
        if len(data) <= limit and response.length:
            raise http.client.IncompleteRead(b"", response.length)  # the connection dropped
    return data
