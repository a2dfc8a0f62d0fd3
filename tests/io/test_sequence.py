import numpy as np
import pytest

from vvsdk.errors import InputError
from vvsdk.frame import Frame
from vvsdk.io import read_frames, write_ply

NAMES = ["f1.ply", "F2.PLY", "f03.ply", "f10.ply"]


@pytest.fixture
def folder(tmp_path):
    folder = tmp_path / "take[1]"
    for count, name in enumerate(NAMES):
        write_ply(folder / name, Frame(np.zeros((count, 3))))
    for stray in ("notes.txt", "._f1.ply", ".DS_Store"):
        (folder / stray).write_text("stray")
    (folder / "old.ply").mkdir()
    return folder


def test_a_folder_gives_its_frames_in_natural_order(folder):
    frames = read_frames(folder)
    assert [path.name for path in frames.paths] == NAMES
    assert [len(frame) for frame in frames] == [0, 1, 2, 3]
    assert len(frames[-1]) == 3
    assert frames[1:3].paths == frames.paths[1:3]


def test_a_glob_or_one_file(folder, monkeypatch):
    assert [path.name for path in read_frames(f"{folder}/*1*").paths] == ["f1.ply", "f10.ply"]
    assert read_frames(folder / "F2.PLY").paths == (folder / "F2.PLY",)
    monkeypatch.chdir(folder.parent)
    assert len(read_frames("**/f1*.ply")) == 2


def test_a_frame_is_read_only_when_asked_for(folder):
    (folder / "f5.ply").symlink_to(folder / "lost.ply")
    frames = read_frames(folder)
    assert len(frames) == 5
    with pytest.raises(InputError, match=r"f5\.ply: No such file"):
        list(frames)


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("old.ply", "no frames"),
        ("*.txt", "no frames"),
        ("f**.txt", "no frames|pattern"),
        ("missing/frames", "no such file"),
        ("notes.txt", "not a kind of file"),
    ],
)
def test_a_source_without_frames_says_why(folder, source, cause):
    with pytest.raises(InputError, match=cause):
        list(read_frames(folder / source))
