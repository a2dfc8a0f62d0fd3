"""What an attacker, or a faulty packager, could do to packets."""

from dataclasses import replace

import msgpack

from vvsdk.stream.packet import FrameRecord, Packet, Part
from vvsdk.stream.period import FrameCipher, Header


def flip(data, index, mask=1):
    changed = bytearray(data)
    changed[index] ^= mask
    return bytes(changed)


def reseal(packet, key, change):
    """The first packet of a stream, with `change` applied to its hidden payload by someone who holds `key`.

    Its GCM tag is good, and its signature is the old one.
    """
    packet = Packet.parse(packet)
    header = Header.verify(packet.header)
    cipher = FrameCipher(key.decapsulate(header.capsules[0]), header, header.qualities[0])
    payload = msgpack.unpackb(cipher.open(0, packet.parts[0].sealed))
    change(payload)
    return replace(packet, parts=(Part(packet.parts[0].clear, cipher.seal(0, msgpack.packb(payload))),))


def with_new_digests(packet):
    record = FrameRecord.parse(packet.record, "a record")
    digests = tuple(part.digest() for part in packet.parts)
    return replace(packet, record=replace(record, digests=digests).to_bytes())


def signed_by(publisher, packet):
    packet = with_new_digests(packet)
    return replace(packet, signature=publisher.signer.sign("frame", packet.record)).to_bytes()
