"""What the HTTP and WebRTC players share."""

from dataclasses import dataclass

from vvsdk.frame import Frame
from vvsdk.receiver import Receiver
from vvsdk.stream.verifier import VerifiedFrame


@dataclass(frozen=True)
class PlayedFrame:
    frame: Frame
    number: int
    seconds: float  # from the start of its stream
    quality: str
    stream: str  # the id, which changes if a live server restarts


def play_frame(receiver: Receiver, verified: VerifiedFrame) -> PlayedFrame:
    """Decrypt a frame that holds one quality."""
    [quality] = verified.parts
    frame = receiver.decrypt(verified)
    return PlayedFrame(frame, verified.sequence, verified.seconds, quality, str(verified.header.stream))
