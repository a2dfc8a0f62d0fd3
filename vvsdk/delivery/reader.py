"""Read a stream from a folder or a URL, verifying all of it on the way."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import TYPE_CHECKING, BinaryIO

from vvsdk.delivery.downloads import Download, fetch_variants
from vvsdk.delivery.info import StreamInfo
from vvsdk.delivery.locations import StorageOptions
from vvsdk.delivery.sources import find_source
from vvsdk.errors import InputError, IntegrityError, Superseded
from vvsdk.files import PathLike, read_at_most
from vvsdk.frame import Frame
from vvsdk.parallel import ordered_map
from vvsdk.receiver import Key, Receiver
from vvsdk.stream.manifest import MANIFEST_NAME, MAX_MANIFEST_BYTES, Manifest, Segment, header_name
from vvsdk.stream.packet import MICROSECONDS
from vvsdk.stream.period import MAX_HEADER_BYTES, Header
from vvsdk.stream.variants import variants_at
from vvsdk.stream.verifier import VerifiedFrame, Verifier

if TYPE_CHECKING:
    from vvsdk.stream.selective import KeylessView


class Stream:
    """A stream in a folder or at a URL. Every frame that it yields has been verified.

    With neither a key nor the `signer`'s fingerprint, that shows only that some studio signed it.
    `stream` is the id to expect, if it is known. Of a traceable stream it fetches the variants that the key
    opens, or with `both_variants` all of them, which hides the viewer's bits from the host.
    `storage_options` are for an fsspec URL.
    """

    def __init__(
        self,
        location: PathLike,
        *,
        signer: str | None = None,
        stream: str | None = None,
        both_variants: bool = False,
        storage_options: StorageOptions = None,
    ) -> None:
        self._source, self._signer, self._both_variants = find_source(location, storage_options), signer, both_variants
        self._verifier = Verifier(signer=signer, stream=stream)
        self._headers: dict[bytes, Header] = {}
        self.manifest = self._read_manifest()

    def __len__(self) -> int:
        return self.manifest.frames

    @property
    def info(self) -> StreamInfo:
        return StreamInfo.of(self.manifest, self.header(self.manifest.segments[0].periods[0]))

    def frames(self, key: Key | None, quality: str | None = None) -> Iterator[Frame]:
        """All frames, at `quality` or the best that `key` opens, decoded on all cores."""
        receiver = self.receiver(key)
        return ordered_map(receiver.decrypt, self.verified(quality or self.openable(receiver)[0], receiver))

    def sample(self, key: Key | None, numbers: Iterable[int], quality: str | None = None) -> Iterator[Frame]:
        """Just these frames, counted from the first that the manifest lists."""
        receiver = self.receiver(key)
        return map(receiver.decrypt, self.pick(numbers, quality or self.openable(receiver)[0], receiver))

    def keyless(self, quality: str | None = None) -> Iterator["KeylessView"]:
        """What a person without a key can read of each frame."""
        return (frame.keyless() for frame in self.verified(quality or self.manifest.qualities[0]))

    def verify(self, key: Key | None = None) -> Iterator[VerifiedFrame]:
        """Check every variant of every frame and quality, one by one. With `key`, also decode all that it opens."""
        receiver = self.receiver(key)
        opened = self.openable(receiver) if key else []

        def decode(frame: VerifiedFrame) -> VerifiedFrame:
            receiver.decrypt(frame)
            return frame

        for quality in self.manifest.qualities:
            frames = self.verified(quality)
            yield from ordered_map(decode, frames) if quality in opened else frames

    def receiver(self, key: Key | None) -> Receiver:
        """A receiver held to this stream, once sure that the key's studio signed it."""
        receiver = Receiver(key, signer=self._signer)
        receiver.verifier.pin(self.manifest.certificate, self.manifest.stream, "the stream")
        return receiver

    def openable(self, receiver: Receiver, among: Iterable[str] | None = None) -> list[str]:
        """The qualities that open from the first frame to the last, best first; AccessDenied if none does."""
        qualities = list(among or self.manifest.qualities)
        for digest in (self.manifest.segments[0].periods[0], self.manifest.segments[-1].periods[-1]):
            qualities = receiver.openable(self.header(digest), qualities)
        return qualities

    def verified(self, quality: str, receiver: Receiver | None = None) -> Iterator[VerifiedFrame]:
        """All frames of one quality, still encrypted, and then the check that none is cut off.

        They hold the variants that `receiver` needs, or without one all of them.
        """
        receiver = receiver or self.receiver(None)
        for segment in self.manifest.segments:
            yield from self.read_segment(self.download(segment, quality, self.codeword(receiver)), receiver.verifier)
        if self.manifest.end:
            self.verify_end()

    def verify_end(self) -> None:
        """Check that the signed end comes right after the manifest's last frame."""
        self._verifier.expected = listed = self.manifest.segments[-1].end
        if self._verifier.finish(self.manifest.end) != listed:
            raise IntegrityError("the manifest does not list the frames that the stream's end counts")

    def pick(self, numbers: Iterable[int], quality: str, receiver: Receiver | None = None) -> Iterator[VerifiedFrame]:
        """Some frames of one quality, still encrypted."""
        receiver = receiver or self.receiver(None)
        for number in numbers:
            if not 0 <= number < len(self):
                raise InputError(f"there is no frame {number}: the stream has {len(self)}")
            sequence = self.manifest.segments[0].first + number
            segment = self.manifest.segments[bisect_right(self.manifest.segments, sequence, key=lambda each: each.end)]
            frames = self.read_segment(self.download(segment, quality, self.codeword(receiver)), receiver.verifier)
            yield next(frame for frame in frames if frame.sequence == sequence)

    def codeword(self, receiver: Receiver) -> bytes | None:
        """What to choose variants by; None for all of them."""
        return receiver.codeword if self.manifest.segments[0].variant_sizes and not self._both_variants else None

    def download(self, segment: Segment, quality: str, codeword: bytes | None) -> Download:
        """One rung of a segment, with the variants that `codeword` chooses."""
        size, what, variants = self.manifest.size(segment, quality, 0), f"segment {segment.number}", {}

        def read(variant: int, limit: int) -> bytes:
            with self._open(segment.name(quality, variant), limit, what) as file:
                return read_at_most(file, limit + 1)

        if self.header(segment.periods[0]).has_variants(quality):
            numbers = variants_at(codeword, segment.microseconds / MICROSECONDS)
            total = self.manifest.size(segment, quality, 1) - size
            variants = fetch_variants(read, numbers, total, self._source.at_once, what)
        return Download(segment, quality, self._open(segment.name(quality), size, what), size, variants)

    def read_segment(self, download: Download, verifier: Verifier) -> Iterator[VerifiedFrame]:
        """Verify and close a download."""
        segment, quality = download.segment, download.quality
        with download.file:
            for digest in segment.periods:
                verifier.add_header(self.header(digest), "a period header")
            verifier.expected = segment.first
            try:
                for sequence, packet in download.packets():
                    frame = verifier.verify(packet)
                    if frame.sequence != sequence or list(frame.parts) != [quality]:
                        raise IntegrityError(f"frame {sequence} at quality {quality} is missing")
                    if frame.header.digest not in segment.periods:  # such as one from before the stream was resumed
                        raise IntegrityError(f"frame {sequence} is foreign: the manifest lists another key period")
                    yield frame
            except IntegrityError as error:
                raise IntegrityError(f"segment {segment.number} ({segment.name(quality)}): {error}") from None

    def header(self, digest: bytes) -> Header:
        header = self._headers.get(digest)
        if header is None:
            name = header_name(digest)
            with self._open(name, MAX_HEADER_BYTES, "a period header") as file:
                header = Header.verify(file.read(MAX_HEADER_BYTES + 1), f"the period header {name}")
            if header.digest != digest or header.qualities != self.manifest.qualities:
                raise IntegrityError(f"the period header {name} is foreign: the manifest lists another")
            self._headers = dict([*self._headers.items()][-3:]) | {digest: header}
        return header

    def refresh(self) -> None:
        """Read a live stream's manifest again. A cache's older copy is passed over."""
        manifest = self._read_manifest(self.manifest)
        if manifest.segments[-1].end >= self.manifest.segments[-1].end and not self.manifest.end:
            self.manifest = manifest

    def _read_manifest(self, held: Manifest | None = None) -> Manifest:
        with self._open(MANIFEST_NAME, MAX_MANIFEST_BYTES, "the manifest") as file:
            manifest = Manifest.verify(file.read(MAX_MANIFEST_BYTES + 1))
        if held and manifest.stream.supersedes(held.stream) and manifest.certificate.root == held.certificate.root:
            raise Superseded("the stream was encrypted anew while it was being read: open it again")
        self._verifier.pin(manifest.certificate, manifest.stream, "the manifest")
        return manifest

    def _open(self, name: str, limit: int, what: str) -> BinaryIO:
        try:
            return self._source.open(name, limit)
        except FileNotFoundError:
            if name != MANIFEST_NAME and self.manifest.end:
                with suppress(IntegrityError):
                    self._read_manifest(self.manifest)  # a new generation would explain it
            raise IntegrityError(f"the stream is incomplete: {what} ({name}) is missing") from None
