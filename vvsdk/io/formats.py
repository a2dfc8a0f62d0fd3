"""The table of file formats that can be read."""

from collections.abc import Callable
from pathlib import Path

from vvsdk.errors import InputError
from vvsdk.files import PathLike
from vvsdk.frame import Frame
from vvsdk.io.ply import read_ply

# By lower-case extension. A reader's errors give the cause, and `read_frame` adds the file's name.
READERS: dict[str, Callable[[Path], Frame]] = {
    ".ply": read_ply,
}


def read_frame(path: PathLike) -> Frame:
    """Read one file, in the format that its extension names, as contiguous and writable arrays."""
    path = Path(path)
    reader = READERS.get(path.suffix.lower())
    if reader is None:
        raise InputError(f"{path}: not a kind of file that vvsdk reads ({', '.join(READERS)})")
    try:
        return reader(path)
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    except OSError as error:
        raise InputError(f"{path}: {error.strerror or error}") from error
