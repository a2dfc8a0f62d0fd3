import struct
import warnings

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from vvsdk.errors import ContentWarning, InputError
from vvsdk.io import read_frame

XYZ = ["property float x", "property float y", "property float z"]
FACE = ["element face 2", "property list uchar int vertex_indices"]
LIST = "property list uchar short ids"
BINARY = "binary_little_endian"


def ply(lines, body, encoding="ascii", newline="\n"):
    return newline.join(["ply", f"format {encoding} 1.0", *lines, "end_header", ""]).encode() + body


def vertices(count, *more):
    return [f"element vertex {count}", *XYZ, *more]


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    path = tmp_path_factory.mktemp("ply") / "frame.ply"

    def read(data):
        path.write_bytes(data)
        return read_frame(path)

    return read


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r", "\n\n"])
@pytest.mark.parametrize("start", [b"\n\n\n\n", b"\r\n\r\n"])
def test_a_binary_body_may_begin_with_newline_bytes(read, newline, start):
    header = ply(vertices(1), b"", BINARY, newline).replace(b"end_header\n\n", b"end_header\n")
    assert read(header + start * 3).positions.tobytes() == start * 3


def test_byte_order_mark_and_upper_case(read):
    lines = vertices(1, *(f"property uchar {name}" for name in ("red", "green", "blue", "alpha")))
    frame = read(b"\xef\xbb\xbf" + ply(lines, b"\r\n1 2 3 4 5.0 6 7\r\n\r\n").upper())
    assert frame.positions.tolist() == [[1, 2, 3]]
    assert frame.colors.tolist() == [[4, 5, 6]]
    assert frame.extra["ALPHA"].tolist() == [7]


@pytest.mark.parametrize("names", ["r g b", "diffuse_red diffuse_green diffuse_blue"])
@pytest.mark.parametrize(("name", "dtype"), [("ushort", "u2"), ("float32", "f4")])
def test_colours_keep_their_type_in_any_spelling_and_order(read, names, name, dtype):
    lines = vertices(1, *(f"property {name} {color}" for color in reversed(names.split())))
    frame = read(ply(lines, b"0 0 0 3 2 1000"))
    assert (frame.colors.tolist(), frame.colors.dtype, frame.extra) == ([[1000, 2, 3]], dtype, {})


def test_mixed_coordinate_types_lose_nothing(read):
    lines = ["element vertex 1", "property int x", "property float y", "property uchar z"]
    frame = read(ply(lines, struct.pack(">ifB", 2**24 + 1, 0.5, 9), "binary_big_endian"))
    assert frame.positions.tolist() == [[2**24 + 1, 0.5, 9]]


def test_a_property_with_a_reserved_name_is_kept(read):
    assert read(ply(vertices(1, "property int colors"), b"0 0 0 7")).extra["colors_2"].tolist() == [7]


@pytest.mark.parametrize(
    ("encoding", "body"),
    [
        ("ascii", b"3 0 0 0\n1 0\n1 2 3\n"),
        (BINARY, struct.pack("<B3iBi3f", 3, 0, 0, 0, 1, 0, 1, 2, 3)),
        ("binary_big_endian", struct.pack(">B3iBi3f", 3, 0, 0, 0, 1, 0, 1, 2, 3)),
    ],
)
def test_a_mesh_with_faces_first_gives_its_vertices(read, encoding, body):
    with pytest.warns(ContentWarning, match="faces are not carried"):
        assert read(ply([*FACE, *vertices(1)], body, encoding)).positions.tolist() == [[1, 2, 3]]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"solid cube\n", "not a PLY"),
        (b"ply\nformat ascii 1.0\nelement ver", "cut short"),
        (b"ply\nelement vertex 0\nend_header\n", "no format"),
        (ply([], b""), "one vertex element"),
        (ply(vertices(-1), b""), "line 3"),
        (ply(vertices(10**12), b"", BINARY), "at most"),
        (ply(vertices(60_000_000), bytes(12), BINARY), "cut short"),
        (ply(vertices(1), bytes(24), BINARY), "12 bytes longer"),
        (ply(vertices(1, *FACE), bytes(12) + b"\3" + bytes(13)[:9], BINARY), "cut short"),
        (ply(vertices(2), b"1 2 3\n"), "1 of its 2 vertex rows"),
        (ply(vertices(2), b"1 2 3\n4 5"), "vertex 2 has 2 values"),
        (ply(vertices(1), b"1 2 3\n4 5 6\n"), "has 2 rows"),
        (ply(vertices(1), b"1 2,5 3\n"), "'2,5', which is not a number"),
        (ply(vertices(1), b"1 2 1e50\n"), "does not fit float32"),
        (ply(vertices(1, "property uchar a"), b"1 2 3 256\n"), "a = 256"),
        (ply(vertices(1, "property uchar a"), b"1 2 3 0.5\n"), "a = 0.5"),
        (ply(vertices(1, "property int a"), b"1 2 3 nan\n"), "a = nan"),
        (ply(vertices(1, "property text a"), b""), "not a PLY type"),
        (ply(vertices(1, "property float x"), b"1 2 3 4\n"), "more than once"),
        (ply(vertices(1)[:-1], b"1 2\n"), "no z"),
        (ply(["element vertex 1"], b""), "no x or y or z"),
        (ply(["element vertex 1", "property int64 x", *XYZ[1:]], b"9007199254740993 0 0"), "no one type"),
        (ply(vertices(2, LIST), b"0 0 0 2 1 1\n0 0 0 1 1\n"), "varies in length"),
        (ply(vertices(2, LIST), struct.pack("<12xB4x12xB2x", 2, 1), BINARY), "varies in length"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_error_names_the_file_and_the_cause(read, data, cause):
    with pytest.raises(InputError, match=rf"frame\.ply: .*{cause}"):
        read(data)


SOUND_FILES = [
    ply(vertices(2, LIST, *FACE), b"1 2 3 1 4\n5 6 7 1 8\n1 0\n2 0 1\n"),
    ply([*FACE, *vertices(2, LIST)], struct.pack("<BiB12xBh12xBh", 1, 0, 0, 1, 4, 1, 8), BINARY),
]


@settings(derandomize=True, deadline=None, max_examples=400, database=None)
@given(st.sampled_from(SOUND_FILES), st.data())
def test_damage_gives_a_frame_or_an_input_error(read, sound, data):
    place = data.draw(st.integers(0, len(sound)))
    patch = data.draw(st.binary(max_size=2) | st.sampled_from([b"9" * 9, b"\n", b" ", b"-", b"0", b"\xa0"]))
    try:
        with warnings.catch_warnings(action="ignore", category=ContentWarning):
            outcome = repr(read(sound[:place] + patch + sound[place + data.draw(st.integers(0, 3)) :]))
    except InputError as error:
        outcome = str(error)
    assert outcome.startswith("<Frame") or "frame.ply: " in outcome


@pytest.mark.filterwarnings("ignore::vvsdk.errors.ContentWarning")
def test_files_written_by_other_tools(real_data):
    paths = {path.stem: path for path in (real_data / "formats").glob("*.ply")}
    with pytest.raises(InputError, match="no z"):
        read_frame(paths.pop("pdal__sized_dims"))
    frames = {name: read_frame(path) for name, path in paths.items()}
    for text, binary in [
        ("draco__test_pos_color_ascii", "draco__test_pos_color_big_endian"),
        ("happly__platonic_shelf_ascii", "happly__platonic_shelf"),
        ("pyntcloud__test", "pyntcloud__test_bin"),
    ]:
        np.testing.assert_allclose(frames[text].positions, frames[binary].positions, atol=1e-5)
        np.testing.assert_array_equal(frames[text].colors, frames[binary].colors)
    assert len(frames["splatapult__test"].extra) == 56
    assert (frames["draco__Box"].colors == 250).all()
