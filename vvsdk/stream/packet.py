"""A packet: one frame as a signed list of parts, of which a delivery layer may pass on any."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, replace

from vvsdk.access import Signer
from vvsdk.errors import IntegrityError
from vvsdk.stream.period import DIGEST_SIZE, Header
from vvsdk.wire import Fields, pack, unpack

MAX_PACKET_BYTES = (1 << 31) - 1
MICROSECONDS = 1_000_000
_MAX_RECORD_BYTES = 4096


@dataclass(frozen=True)
class Part:
    """One quality of one frame."""

    clear: bytes  # empty under `all`
    sealed: bytes  # empty in a preview

    def digest(self) -> bytes:
        digest = hashlib.sha256(len(self.clear).to_bytes(4))
        digest.update(self.clear)
        digest.update(self.sealed)
        return digest.digest()


@dataclass(frozen=True)
class FrameRecord:
    """What the signature covers."""

    period: bytes  # the digest of its period's header
    sequence: int
    microseconds: int
    digests: tuple[bytes, ...]

    @classmethod
    def parse(cls, data: bytes, what: str) -> "FrameRecord":
        if len(data) > _MAX_RECORD_BYTES:  # it is parsed before its signature can be checked
            raise IntegrityError(f"{what} is damaged: its record is too long")
        fields = Fields.parse(data, what)
        period, digests = fields.binary("period", DIGEST_SIZE), tuple(fields.items("parts", bytes))
        return cls(period, fields.integer("sequence"), fields.integer("time"), digests)

    def to_bytes(self) -> bytes:
        return pack(
            {
                "period": self.period,
                "sequence": self.sequence,
                "time": self.microseconds,
                "parts": self.digests,
            }
        )


@dataclass(frozen=True)
class Packet:
    """Parsed, not verified."""

    header: bytes | None  # the period's header, where the receiver may not have it yet
    record: bytes
    signature: bytes
    parts: tuple[Part | None, ...]

    @classmethod
    def sign(cls, signer: Signer, header: Header, sequence: int, microseconds: int, parts: Sequence[Part]) -> "Packet":
        record = FrameRecord(header.digest, sequence, microseconds, tuple(part.digest() for part in parts)).to_bytes()
        return cls(None, record, signer.sign("frame", record), tuple(parts))

    @classmethod
    def parse(cls, data: bytes, what: str = "a packet") -> "Packet":
        if len(data) > MAX_PACKET_BYTES:
            raise IntegrityError(f"{what} is longer than {MAX_PACKET_BYTES:,} bytes")
        match unpack(data, what):
            case [bytes() | None as header, bytes(record), bytes(signature), list(parts)]:
                return cls(header, record, signature, tuple(_parse_part(part, what) for part in parts))
            case [bytes(), bytes(), bytes()]:
                raise IntegrityError(f"{what} is not a frame; the end of a stream goes to finish()")
        raise IntegrityError(f"{what} is damaged: it is not a packet")

    def to_bytes(self) -> bytes:
        parts = [part and (part.clear, part.sealed) for part in self.parts]
        return pack([self.header, self.record, self.signature, parts])

    def select(self, rung: int, header: bytes | None = None) -> "Packet":
        """The same frame with only this rung's part, and with `header` or none."""
        parts = tuple(part if index == rung else None for index, part in enumerate(self.parts))
        return replace(self, header=header, parts=parts)


def _parse_part(value: object, what: str) -> Part | None:
    match value:
        case None:
            return None
        case [bytes(clear), bytes(sealed)]:
            return Part(clear, sealed)
    raise IntegrityError(f"{what} is damaged: it has a part that is not one")
