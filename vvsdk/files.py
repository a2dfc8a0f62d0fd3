"""Output that appears whole or not at all, and never replaces what is there."""

import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO, TypeAlias

from vvsdk.errors import InputError

PathLike: TypeAlias = str | os.PathLike[str]
_CHUNK_BYTES = 1 << 27


def write_secret(path: PathLike, data: bytes) -> None:
    """Create a file that only its owner can read, and flush it to disk."""
    path = Path(path)
    require_absent(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = _draft_beside(path)
    try:
        with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        os.link(draft, path)  # unlike a rename, this fails if the name has been taken meanwhile
    except FileExistsError:
        raise _taken(path) from None
    finally:
        draft.unlink(missing_ok=True)


def read_at_most(file: BinaryIO, size: int) -> bytes:
    """As `file.read(size)`, for a size from outside: that would set aside all of it, however short the file."""
    chunks = []
    while size and (chunk := file.read(min(size, _CHUNK_BYTES))):
        chunks.append(chunk)
        size -= len(chunk)
    return b"".join(chunks)


def require_absent(path: Path) -> None:
    if os.path.lexists(path):
        raise _taken(path)


@contextmanager
def new_folder(path: PathLike, mode: int = 0o777) -> Iterator[Path]:
    """Yield a hidden draft folder, which becomes `path` if the block ends well and is deleted if not.

    `path` may exist if it is an empty folder.
    """
    path = Path(path)
    if os.path.lexists(path) and not (path.is_dir() and not any(path.iterdir())):
        raise _taken(path)
    new_parents = [parent for parent in path.parents if not parent.exists()]
    path.parent.mkdir(parents=True, exist_ok=True)
    # An existing folder may be a mount point or someone's working folder, so it is filled, not replaced.
    in_place = path.is_dir()
    draft = _draft_beside(path / "output" if in_place else path)
    draft.mkdir(mode)
    try:
        yield draft
        if in_place:
            _move_up(draft)
        else:
            try:
                draft.rename(path)
            except OSError:
                require_absent(path)
                raise
    finally:
        shutil.rmtree(draft, ignore_errors=True)
        for parent in new_parents:
            with suppress(OSError):  # it is not empty if the output has landed
                parent.rmdir()


def _move_up(draft: Path) -> None:
    if any(entry != draft for entry in draft.parent.iterdir()):
        raise _taken(draft.parent)
    for entry in sorted(draft.iterdir(), key=Path.is_file):  # folders first: a manifest lands last
        entry.rename(draft.parent / entry.name)


def _draft_beside(path: Path) -> Path:
    return path.with_name(f".{path.name}.{secrets.token_hex(4)}.partial")


def _taken(path: Path) -> InputError:
    return InputError(f"{path} already exists, and vvsdk overwrites nothing: choose a new name")
