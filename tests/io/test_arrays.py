"""NumPy's files and KITTI's."""

import io
import zipfile

import numpy as np
import pytest

from tests.clouds import identical, rich_frame
from vvsdk import ContentWarning, Frame

RICH = rich_frame(100)


def saved(*array, **arrays):
    file = io.BytesIO()
    np.save(file, *array) if array else np.savez_compressed(file, **arrays)
    return file.getvalue()


def declaring(shape):
    file = io.BytesIO()
    np.lib.format.write_array_header_1_0(file, {"descr": "<f4", "fortran_order": False, "shape": shape})
    return file.getvalue()


def zipped(data, times=1):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive, archive.open("points.npy", "w") as member:
        for _ in range(times):
            member.write(data)
    return file.getvalue()


def test_a_table_in_any_layout(read_as):
    table = np.hstack([RICH.positions, RICH.normals / np.linalg.norm(RICH.normals, axis=1, keepdims=True)]).astype("f4")
    for stored in (table, np.asfortranarray(table), table.astype(">f4"), table[None]):
        assert identical(read_as("a.npy", saved(stored)), Frame(table[:, :3], normals=table[:, 3:]).numpy())
    assert identical(read_as("a.npz", saved(anything=table[:, :3])), Frame(table[:, :3]))


def test_named_arrays(read_as):
    data = saved(Points=RICH.positions, rgb=RICH.colors, normals=RICH.normals, **RICH.extra)
    assert identical(read_as("a.NPZ", data), RICH)


def test_arrays_that_are_not_of_points_are_named_and_left(read_as):
    with pytest.warns(ContentWarning) as told:
        frame = read_as("a.npz", saved(vertices=RICH.positions, faces=np.zeros((100, 3), int), pose=np.eye(4)))
    assert identical(frame, Frame(RICH.positions))
    assert ["faces are not" in str(told[0].message), "'pose'" in str(told[1].message)] == [True, True]


@pytest.mark.parametrize(("name", "extra"), [("0.bin", ["intensity"]), ("0.pcd.bin", ["intensity", "ring"])])
def test_kitti_and_nuscenes(read_as, name, extra):
    rows = np.arange(20 * (3 + len(extra)), dtype="<f4").reshape(20, -1)
    assert identical(read_as(name, rows.tobytes()), Frame(rows[:, :3], extra=dict(zip(extra, rows.T[3:], strict=True))))


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.npy", saved(np.array([{}])), "pickled"),
        ("a.npz", saved(points=RICH.positions, meta=np.array([{}])), "pickled"),
        ("a.npy", saved(RICH.positions.T), "a row for each point"),
        ("a.npy", saved(np.zeros((4, 5, 3))), "ambiguous"),
        ("a.npy", saved(np.array([["a", "b", "c"]])), "not rows of numbers"),
        ("a.npy", saved(RICH.positions) * 2, "more than the 100 rows"),
        ("a.npy", declaring((60_000_000, 3)), "cut short"),
        ("a.npy", declaring((10**12, 3)), "at most"),
        ("a.npz", zipped(declaring((60_000_000, 3))), "cut short"),
        ("a.npz", saved(points=RICH.positions, xyz=RICH.positions), "ambiguous"),
        ("a.npz", saved(a=RICH.positions, b=RICH.positions), "no x, y and z"),
        ("a.npz", saved(points=RICH.positions, colors=RICH.colors[1:]), "differ in length"),
        ("a.bin", bytes(20), "cut short or not KITTI"),
        ("a.bin", RICH.positions.astype("f4").tobytes(), "ambiguous"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_error_names_the_file_and_the_cause(refuses, name, data, cause):
    refuses(name, data, cause)


def test_a_bomb_is_not_unpacked(refuses):
    refuses("a.npz", zipped(bytes(1 << 20), 65), "would unpack")
