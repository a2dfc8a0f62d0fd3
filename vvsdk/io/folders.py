"""Which of a folder's files are the frames of its video, and in what order."""

import glob
import re
import warnings
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from vvsdk.errors import ContentWarning, InputError
from vvsdk.io.formats import FORMATS, extension

_ONLY_BY_NAME = "txt"  # nearly every folder has some, which are no frames


def find_frames(path: Path) -> list[Path]:
    """The frames in a folder or a glob, in order."""
    asked_for = None if path.is_dir() else extension(path)
    paths = sorted(filter(_is_readable, _candidates(path)), key=_natural_order)
    if asked_for not in FORMATS:
        paths = _without_strays([each for each in paths if extension(each) != _ONLY_BY_NAME], path)
    if not paths:
        kinds = ", ".join(f".{name}" for name in FORMATS if name != _ONLY_BY_NAME)
        raise InputError(f"no frames in {path}: vvsdk looks for {kinds}, and for .txt in a glob such as '*.txt'")
    return paths


def frame_files(paths: Iterable[Path]) -> list[Path]:
    """For a folder that is still being written: those of `paths` that can only be frames, and read only once whole."""
    kinds = {name for name, each in FORMATS.items() if each.is_counted and not each.is_general}
    return sorted((path for path in paths if extension(path) in kinds and _is_readable(path)), key=_natural_order)


def _without_strays(paths: list[Path], source: Path) -> list[Path]:
    """The longest numbered series says what kind of file the video is made of."""
    if not paths:
        return paths
    lengths = Counter((_series(path), extension(path)) for path in paths)
    kinds = Counter(map(extension, paths))

    def rank(path: Path) -> tuple[int, bool, int]:
        return lengths[_series(path), extension(path)], not _is_general(path), kinds[extension(path)]

    model = max(paths, key=rank)
    stems = {path.with_suffix("") for path in paths if extension(path) == extension(model)}
    frames: list[Path] = []
    strays: list[Path] = []
    for path in paths:
        is_in_series = _series(path) == _series(model)
        if extension(path) == extension(model):
            is_frame = not _is_general(path) or rank(model)[0] == 1 or "#" in _series(path)
        elif is_in_series and path.with_suffix("") not in stems and _is_general(path) == _is_general(model):
            is_frame = True
            stems.add(path.with_suffix(""))
        elif rank(path) == rank(model):
            raise InputError(
                f"{source} is ambiguous: {model.name} and {path.name} could each be of its video, "
                f"so give a glob such as '*{model.suffix}'"
            )
        else:
            is_frame = False
        (frames if is_frame else strays).append(path)
    if strays:
        more = f" and {len(strays) - 3:,} more" if len(strays) > 3 else ""
        names = ", ".join(path.name for path in strays[:3])
        warnings.warn(
            f"passed over {names}{more}: the frames are those like {model.name}", ContentWarning, stacklevel=1
        )
    return frames


def _series(path: Path) -> str:
    return re.sub(r"\d+", "#", path.stem.casefold())


def _is_general(path: Path) -> bool:
    return FORMATS[extension(path)].is_general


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


def _is_readable(path: Path) -> bool:
    # A broken link counts, so that a lost frame is an error and not a gap.
    return extension(path) in FORMATS and not path.name.startswith((".", "~$")) and not path.is_dir()


def _natural_order(path: Path) -> tuple[list[list[str | int]], Path]:
    parts = (re.split(r"(\d+)", part.casefold()) for part in (*path.parent.parts, path.stem))
    return [[int(run) if run.isdecimal() else run for run in runs] for runs in parts], path
