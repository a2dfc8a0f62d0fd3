"""The pieces of a streaming server, and the WebRTC client. They need the [server] extra."""

from vvsdk.extras import require

require("server", "aiohttp")
require("server", "aiortc")

from vvsdk.delivery.broadcaster import Broadcaster  # noqa: E402
from vvsdk.delivery.mount import Mount  # noqa: E402
from vvsdk.delivery.webrtc.peers import IceServer  # noqa: E402
from vvsdk.delivery.webrtc.player import WebRtcPlayer  # noqa: E402

__all__ = ["Broadcaster", "IceServer", "Mount", "WebRtcPlayer"]
