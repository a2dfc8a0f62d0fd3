import numpy as np
import open3d
import pytest
import torch

import vvsdk
from tests.clouds import arrays, identical, rich_frame, same_points
from vvsdk import ContentWarning, Frame, InputError

RICH = rich_frame(50)


def test_a_tensor_cloud_keeps_every_property_and_shares_no_memory():
    cloud = vvsdk.to_open3d(RICH, tensor=True)
    back = vvsdk.from_open3d(cloud)
    cloud.translate(open3d.core.Tensor([1.0, 1.0, 1.0]))
    assert identical(RICH, rich_frame(50))
    assert identical(
        Frame(back.positions, back.colors, back.normals, {name: back.extra[name] for name in RICH.extra}), RICH
    )


@pytest.mark.parametrize("colors", [RICH.colors, RICH.colors * np.uint16(257), RICH.colors / 255])
def test_a_legacy_cloud_has_colours_from_0_to_1(colors):
    cloud = vvsdk.to_open3d(Frame(RICH.positions, colors, RICH.positions))
    np.testing.assert_allclose(np.asarray(cloud.colors), RICH.colors / 255)
    assert identical(vvsdk.from_open3d(cloud), Frame(RICH.positions, RICH.colors, RICH.positions))


def test_colours_finer_than_bytes_stay_doubles():
    frame = Frame(RICH.positions, RICH.extra["sh"][:, :3])
    assert identical(vvsdk.from_open3d(vvsdk.to_open3d(frame)), frame)


@pytest.mark.parametrize("tensor", [False, True])
def test_empty_clouds(tensor):
    assert len(vvsdk.from_open3d(vvsdk.to_open3d(Frame(np.empty((0, 3))), tensor=tensor))) == 0
    assert len(vvsdk.from_open3d((open3d.t if tensor else open3d).geometry.PointCloud())) == 0


def test_what_is_not_carried_is_said():
    with pytest.warns(ContentWarning, match="tensor=True"):
        vvsdk.to_open3d(RICH)
    box = open3d.geometry.TriangleMesh.create_box()
    for mesh in (box, open3d.t.geometry.TriangleMesh.from_legacy(box)):
        with pytest.warns(ContentWarning, match="faces are not carried"):
            np.testing.assert_array_equal(vvsdk.from_open3d(mesh).positions, np.asarray(box.vertices))
    with pytest.raises(InputError, match="not ndarray"):
        vvsdk.from_open3d(RICH.positions)


def test_tensors_go_in_and_come_out(studio, key, tmp_path):
    tensors = vvsdk.to_torch(RICH)
    assert all(isinstance(values, torch.Tensor) for values in arrays(tensors).values())
    tensors.positions.requires_grad_()
    opened = vvsdk.Receiver(key).open(vvsdk.Protector(studio.publisher, "viewer", mark="none").protect(tensors))
    assert same_points(vvsdk.to_torch(opened).numpy(), RICH)
    vvsdk.write_frame(tensors, tmp_path / "a.npz")
    assert identical(vvsdk.read_frame(tmp_path / "a.npz"), RICH)
