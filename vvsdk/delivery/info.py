"""What a stream says of itself."""

from dataclasses import dataclass


@dataclass(frozen=True)
class RungInfo:
    quality: str
    policy: str | None  # None for the preview, which anyone may play
    bytes: int
    viewer_bytes: int  # about what one viewer downloads: in a traceable stream, one variant of each lane


@dataclass(frozen=True)
class StreamInfo:
    """What a stream's signed manifest and first header say. It takes no key."""

    id: str
    generation: int  # how often it has been encrypted anew
    title: str
    studio: str  # the name that the signer gives itself
    signer: str  # the fingerprint of the studio's root key
    live: bool
    frames: int
    fps: float
    segments: int
    periods: int
    encrypt: str
    exposure: str | None  # what a selective pattern leaves readable
    traceable: bool
    rungs: tuple[RungInfo, ...]
