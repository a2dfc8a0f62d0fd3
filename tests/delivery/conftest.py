import pytest

import vvsdk


@pytest.fixture(scope="module")
def stream(studio, small_clip, tmp_path_factory):
    """Four segments of three frames, in two qualities and a preview."""
    folder = tmp_path_factory.mktemp("streams") / "clip"
    options = {"quality": ["source", "low=viewer or guest"], "preview": True, "mark": "none", "fps": 3}
    vvsdk.write_stream(small_clip, folder, vvsdk.Protector(studio.publisher, "viewer", title="Clip", **options))
    return folder


@pytest.fixture(scope="module")
def capture(small_clip, tmp_path_factory):
    folder = tmp_path_factory.mktemp("captures") / "clip"
    vvsdk.write_frames(small_clip, folder)
    return folder


@pytest.fixture(scope="module")
def live(studio, capture):
    """The arguments of a live server."""
    return "--live", capture, "--loop", "--studio", studio.path, "--policy", "viewer", "--mark", "none"
