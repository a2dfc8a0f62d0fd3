"""Where a stream's files come from: a folder, any static HTTP host, or an fsspec URL."""

import io
import ipaddress
import time
import urllib.parse
from pathlib import Path
from typing import BinaryIO, Protocol

from vvsdk.delivery.locations import StorageOptions, folder_at, is_http
from vvsdk.delivery.remote import Remote
from vvsdk.errors import DeliveryError, InputError
from vvsdk.files import PathLike
from vvsdk.stream.manifest import MANIFEST_NAME

RETRY_DELAYS = (0.1, 0.2, 0.5, 1.0, 1.0, 2.0, 2.0, 3.0, 5.0)  # long enough for a server to restart
_FIRST_CONTACT_RETRIES = 4  # a host that has never answered is more likely a mistyped one
_TRY_AGAIN = {408, 425, 429}
# With 16, the 64 variants of a segment take four round trips. Loopback has none to hide.
_REMOTE_CONNECTIONS, _LOCAL_CONNECTIONS = 16, 4


class Source(Protocol):
    at_once: int
    """How many files are best opened at the same time."""

    def open(self, name: str, limit: int) -> BinaryIO:
        """The file, of which no more than `limit` + 1 bytes are needed; FileNotFoundError if there is none."""


def find_source(location: PathLike, options: StorageOptions = None) -> Source:
    if folder := folder_at(location):
        return FolderSource(folder)
    return HttpSource(str(location)) if is_http(location) else Remote(str(location), options)


class FolderSource:
    at_once = 1

    def __init__(self, path: Path) -> None:
        self.folder = path.parent if path.name == MANIFEST_NAME else path
        if not any((self.folder / name).exists() for name in (MANIFEST_NAME, "segments", "periods")):
            cause = f"it has no {MANIFEST_NAME}" if self.folder.is_dir() else "there is no such folder"
            raise InputError(f"{path} is not a stream: {cause}")

    def open(self, name: str, limit: int) -> BinaryIO:
        path = self.folder / name
        if not path.is_file():
            raise FileNotFoundError(name)
        return path.open("rb")


class HttpSource:
    """A query in the URL, such as a CDN's token, goes with every request."""

    def __init__(self, url: str) -> None:
        from vvsdk.delivery.connections import Connections  # a folder's reader need not load urllib3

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
        self.at_once = _LOCAL_CONNECTIONS if is_loopback(self.host) else _REMOTE_CONNECTIONS
        self._connections = Connections(self._url, self.at_once)

    def open(self, name: str, limit: int) -> BinaryIO:
        return io.BytesIO(self.request(name, limit))

    def request(self, name: str, limit: int, json: bytes | None = None) -> bytes:
        """GET, or POST `json`, trying again for a while if the host fails."""
        url = self._url._replace(path=f"{self._base}/{name}", fragment="")
        for attempt, delay in enumerate((*RETRY_DELAYS, None)):
            try:
                status, data = self._connections.request(url.geturl(), limit, json)
            except OSError as error:
                cause = str(error)
            else:
                cause, self._has_answered = f"HTTP {status}", True
                if status == 200:
                    return data
                if status in (404, 410):
                    raise FileNotFoundError(name)
                if status < 500 and status not in _TRY_AGAIN:
                    break
            if delay is None or (attempt == _FIRST_CONTACT_RETRIES and not self._has_answered):
                break
            time.sleep(delay)
        raise DeliveryError(f"cannot fetch {url._replace(query='').geturl()}: {cause}")


def is_local(location: PathLike) -> bool:
    """Whether a folder or URL is on this machine, going by its name alone."""
    return is_loopback(HttpSource(str(location)).host) if is_http(location) else bool(folder_at(location))


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
