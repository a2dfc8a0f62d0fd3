"""`--demo`: a generated figure, live, from a studio that lasts as long as the server."""

from pathlib import Path

import vvsdk
from vvsdk_server.inputs import play_clip
from vvsdk_server.run import Live

_FPS, _FRAMES = 30, 42  # whole cycles of the walk and the wave
_POLICY = "subscriber and tier >= 2"


def demo_source(folder: Path) -> Live:
    studio = vvsdk.Studio.create(folder / "vvsdk demo")
    key = studio.issue("guest", ["subscriber", "tier=2"])
    protector = vvsdk.Protector(
        studio.publisher, _POLICY, quality=["medium", "low"], preview=True, title="A walking figure", live=True
    )
    clip = [vvsdk.figure(number / _FPS, bits=9) for number in range(_FRAMES)]
    return Live(play_clip(clip, _FPS, loop=True), protector, key)
