"""A video as a folder of files, one a frame."""

import glob
import itertools
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import overload

from vvsdk.errors import InputError
from vvsdk.files import PathLike, new_folder
from vvsdk.frame import Frame
from vvsdk.io.formats import READERS, read_frame
from vvsdk.io.ply import write_ply
from vvsdk.parallel import ordered_map


@dataclass(frozen=True, repr=False)
class FrameFiles(Sequence[Frame]):
    """A video of one file a frame. Each access reads the file again, from any thread."""

    paths: tuple[Path, ...]

    @overload
    def __getitem__(self, index: int) -> Frame: ...
    @overload
    def __getitem__(self, index: slice) -> "FrameFiles": ...
    def __getitem__(self, index: int | slice) -> "Frame | FrameFiles":
        if isinstance(index, slice):
            return FrameFiles(self.paths[index])
        return read_frame(self.paths[index])

    def __iter__(self) -> Iterator[Frame]:
        return map(read_frame, self.paths)

    def largest(self) -> Frame:
        """The frame in the largest file."""
        return read_frame(max(self.paths, key=lambda path: path.stat().st_size if path.exists() else 0))

    def __len__(self) -> int:
        return len(self.paths)

    def __repr__(self) -> str:
        return f"<FrameFiles of {len(self):,} frames>"


def read_frames(source: PathLike) -> FrameFiles:
    """The frames in a folder, a glob or one file, in natural order (2 before 10). None is read yet."""
    path = Path(source).expanduser()
    try:
        if path.is_file():
            return FrameFiles((path,))
        paths = frame_files(_candidates(path))
    except OSError as error:
        raise InputError(f"{path}: {error.strerror or error}") from error
    if not paths:
        raise InputError(f"no frames in {path}: vvsdk looks for files that end in {', '.join(READERS)}")
    return FrameFiles(tuple(paths))


def frame_files(paths: Iterable[Path]) -> list[Path]:
    """Those of `paths` that `read_frames` would take, in its order."""
    return sorted(filter(_is_frame, paths), key=_natural_order)


def write_frames(frames: Iterable[Frame], folder: PathLike, names: Iterable[str] | None = None) -> int:
    """Write binary PLY files into a new folder, which appears only once it is whole. Returns how many."""
    names = (f"frame_{number:06d}" for number in itertools.count()) if names is None else names
    with new_folder(folder) as draft:

        def write(named: tuple[Frame, str]) -> None:
            write_ply(draft / f"{named[1]}.ply", named[0])

        with closing(ordered_map(write, zip(frames, names, strict=False))) as written:
            return sum(1 for _ in written)


def _candidates(path: Path) -> list[Path]:
    if path.is_dir():
        return list(path.iterdir())
    # Folders that exist are taken by their names, so that `take[1]/*.ply` finds its files.
    root = next((parent for parent in path.parents if parent.is_dir()), Path(path.anchor))
    pattern = str(path.relative_to(root))
    if glob.escape(pattern) == pattern:
        raise InputError(f"{path}: no such file or folder")
    try:
        return list(root.glob(pattern))
    except ValueError as error:
        raise InputError(f"{path}: {error}") from None


def _is_frame(path: Path) -> bool:
    # A broken link counts, so that a lost frame is an error and not a gap.
    return path.suffix.lower() in READERS and not path.name.startswith(".") and not path.is_dir()


def _natural_order(path: Path) -> tuple[list[list[str | int]], Path]:
    parts = (re.split(r"(\d+)", part.casefold()) for part in (*path.parent.parts, path.stem))
    return [[int(run) if run.isdecimal() else run for run in runs] for runs in parts], path
