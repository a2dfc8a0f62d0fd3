"""A studio: the folder that holds a publisher's secrets and its ledger."""

import math
import unicodedata
import warnings
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from datetime import date
from functools import cache, cached_property
from numbers import Integral
from pathlib import Path
from typing import TYPE_CHECKING

from vvsdk import files
from vvsdk.access import Authority, MarkRecord, Publisher, ViewerKey, day_of, today, vault
from vvsdk.access.attributes import parse_attributes
from vvsdk.access.signing import MAX_STUDIO_NAME
from vvsdk.arguments import as_path, listed, require_type
from vvsdk.errors import ExportWarning, InputError
from vvsdk.ledger import Export, Ledger, Viewer, entitlement

if TYPE_CHECKING:
    from vvsdk.frame import Array

EXPORT_DAYS = 30  # how long an export lasts unless told
_OWNER_ONLY = 0o700
_MAX_VIEWER_NAME = 256


class Studio:
    """Issues and revokes viewers' keys, and lends its `publisher` to a Protector.

    A packager's export opens as a studio too, but only publishes.
    """

    def __init__(self, path: files.PathLike, *, passphrase: str | None = None) -> None:
        self.path = as_path(path).absolute()
        self._key = vault.load_packager(as_path(path), passphrase)
        self._ledger = Ledger(self.path)
        self.name = self._key.certificate.studio
        self.fingerprint = self._key.certificate.fingerprint
        self.mark_key = self._key.mark_key
        self.publisher = Publisher(self._key, self._ledger)
        if (home := self._ledger.home) and home.is_copy:
            _warn(
                f"{path} is a copy of the export {home.path}, so revocations do not reach it, nor its records "
                f"the studio, until 'vvsdk keys sync' is run on it"
            )

    @classmethod
    def create(cls, path: files.PathLike, *, passphrase: str | None = None) -> "Studio":
        """Make a studio, named after its folder, which must be new or empty."""
        name = "".join(filter(str.isprintable, as_path(path).resolve().name))[:MAX_STUDIO_NAME] or "studio"
        authority, packager = Authority.generate(name)
        with _private_folder(as_path(path), "studio") as draft:
            vault.save_packager(draft, packager, passphrase)
            vault.save_authority(draft, authority, packager)
            Ledger.create(draft)
        return cls(path, passphrase=passphrase)

    @classmethod
    def open(cls, path: files.PathLike, *, passphrase: str | None = None) -> "Studio":
        return cls(path, passphrase=passphrase)

    @staticmethod
    def needs_passphrase(path: files.PathLike) -> bool:
        return vault.is_locked(as_path(path))

    def set_passphrase(self, passphrase: str | None) -> None:
        """Keep this folder's secrets under a new passphrase, or under none."""
        vault.save_packager(self.path, self._key, passphrase)

    @cached_property
    def authority(self) -> Authority:
        """The secrets that make keys and open every stream. Read on first use: publishing never holds them."""
        self._require_studio("make keys, open streams or trace leaks")
        return vault.load_authority(self.path, self._key)

    # Viewers

    def issue(
        self,
        name: str,
        attributes: Iterable[str],
        *,
        expires: date | None = None,
        path: files.PathLike | None = None,
    ) -> ViewerKey:
        """Enrol a viewer and make their key, which opens content made up to the end of `expires` (UTC).

        With `path` the key is saved there; if that fails, the name stays free.
        """
        if path is not None:
            files.require_absent(as_path(path))
        # The ledger comes first: a kill must never leave a key that cannot be revoked.
        [viewer] = self.enrol_all({_viewer_name(name): attributes}, expires=expires)
        key = None
        try:
            key = self.key_for(viewer.id)
            if path is not None:
                key.save(path)
        except BaseException:
            if key is None or path is None or not _is_saved(key, path):
                self._ledger.viewers.withdraw(viewer.id)
            raise
        return key

    def enrol_all(self, viewers: Mapping[str, Iterable[str]], *, expires: date | None = None) -> list[Viewer]:
        """Enrol these names with their attributes, all or none. It makes no keys: `key_for` does."""
        self._require_studio("issue keys")

        @cache
        def tidy(attributes: tuple[str, ...]) -> tuple[str, ...]:
            return tuple(map(str, parse_attributes(attributes)))

        require_type(viewers, Mapping, "a mapping from names to attributes")
        requests = [(_viewer_name(name), tidy(_attribute_texts(held))) for name, held in viewers.items()]
        return self._ledger.viewers.enrol(requests, expires)

    def key_for(self, identity: int) -> ViewerKey:
        """Make the key of an enrolled viewer. All keys of one identity are revoked together, and traced alike."""
        viewer = self.viewer(identity)
        if viewer.revoked or not viewer.has_key:
            raise InputError(f"{viewer.name} {'is revoked' if viewer.revoked else 'has no key'}: issue a new key")
        return self.authority.issue(viewer.name, viewer.id, viewer.attributes, viewer.expires)

    def recipient(self, name: str) -> Viewer:
        """Whom to mark files for: the live viewer of this name, or else an entry with an identity but no key."""
        self._require_studio("mark for a recipient")
        return self._ledger.viewers.recipient(_viewer_name(name))

    def revoke(self, *names: str) -> list[Export]:
        """Shut every key of these names out of the capsules made from now on, here and by the exports.

        Returns the exports that could not be told, with an ExportWarning for each.
        """
        self._require_studio("revoke keys")
        self._ledger.viewers.revoke(list(map(_viewer_name, names)))
        return self.sync_all()

    def viewers(self) -> list[Viewer]:
        """Every identity given out, oldest first."""
        self._require_studio("list viewers")
        return self._ledger.viewers.all()

    def identities(self) -> "Array":
        """The ids of `viewers`, in rising order."""
        import numpy as np  # most key commands do without it

        self._require_studio("list viewers")
        return np.array(self._ledger.viewers.identities(), np.int64)

    def viewer(self, identity: int) -> Viewer:
        self._require_studio("name viewers")
        require_type(identity, Integral, "a viewer's id")
        return self._ledger.viewers.find(int(identity))

    # What was sent out

    def records(self) -> list[MarkRecord]:
        """All content sent out, oldest first. It first collects the records of the exports that it can reach."""
        for export in self.exports():
            try:
                self._ledger.exports.collect(export.path, self._key.certificate.root)
            except InputError as error:
                if export.synced <= export.expires:
                    _warn(f"what the export {export.path} has published since {export.synced} is unknown: {error}")
        return self._ledger.releases.records()

    def record_policy(self, record: MarkRecord, policy: str) -> None:
        """Note a stream's policy after it is encrypted anew. Its key periods keep the earlier ones."""
        self._ledger.releases.set_policy(record.id, policy)

    def could_open(self, viewer: Viewer, record: MarkRecord, seconds: float | None) -> bool:
        """Whether the viewer's own key opens the stream at this time (None: at any), in any generation.

        Plain files count as opened by their recipient alone.
        """
        if record.kind == "files":
            return viewer.id == record.recipient
        return entitlement.could_open(viewer, self._ledger.releases.periods(record.id), seconds)

    def duration(self, record: MarkRecord) -> float:
        """Seconds that the stream does not reach, at most a key period past its end. Nothing bounds plain files."""
        return math.inf if record.kind == "files" else entitlement.duration(self._ledger.releases.periods(record.id))

    # Packagers

    def export(self, path: files.PathLike, *, expires: date | None = None, passphrase: str | None = None) -> Export:
        """Make a folder from which a packager can publish until the end of `expires` (UTC), and do nothing else."""
        self._require_studio("make exports")
        folder = as_path(path).resolve()
        key = self.authority.delegate(self._key, today() + EXPORT_DAYS if expires is None else day_of(expires))
        with _private_folder(folder, "export") as draft:
            if any(known.path == folder and not known.has_expired for known in self.exports()):
                raise InputError(
                    f"an export that was at {path} may still be in use: sync it where it is now, "
                    f"'vvsdk keys forget' it, or choose a new name"
                )
            vault.save_packager(draft, key, passphrase)
            self._ledger.exports.add(folder, key.certificate, draft)
        return next(known for known in self.exports() if known.path == folder)

    def exports(self) -> list[Export]:
        return self._ledger.exports.all()

    def sync(self, path: files.PathLike) -> int:
        """Give the export at `path` the revocations, take its records, and look for it there from now on.

        Returns how many records are new or changed.
        """
        self._require_studio("sync exports")
        return self._ledger.exports.sync(as_path(path).resolve(), self._key.certificate.root)

    def sync_all(self) -> list[Export]:
        """Sync each export where it was last. Returns those that could publish but are out of reach, with warnings."""
        self._require_studio("sync exports")
        unreached, replaced = [], []
        for export in self.exports():
            try:
                if not export.has_expired and self._ledger.exports.is_copy(export.path, self._key.certificate.root):
                    replaced.append(export)
                self.sync(export.path)
            except InputError as error:
                if not export.has_expired:
                    unreached.append((export, error))
        for export, reason in unreached:  # only now, since a warning may be raised as an error
            _warn(
                f"the export {export.path} is out of reach ({reason}). It lacks {export.missing_revocations:,} of the "
                f"revocations, and can publish until {export.expires}: run 'vvsdk keys sync' on it"
            )
        for export in replaced:
            _warn(
                f"the export {export.path} is now a copy of the one that was there. If that one is in use elsewhere, "
                f"revocations do not reach it until 'vvsdk keys sync' is run on it"
            )
        return [export for export, _ in unreached]

    def forget(self, path: files.PathLike) -> None:
        """Stop looking for an export that has been destroyed. This does not stop one that still exists."""
        self._require_studio("forget exports")
        folder = as_path(path).resolve()
        if folder not in {export.path for export in self.exports()}:
            raise InputError(f"this studio has no export at {path}")
        with suppress(InputError):  # if it is still there, this is the last chance to learn what it published
            self._ledger.exports.collect(folder, self._key.certificate.root)
        self._ledger.exports.forget(folder)

    def _require_studio(self, action: str) -> None:
        if self._ledger.home:
            raise InputError(f"{self.path} is a packager's export, which cannot {action}: use the studio itself")


def require_studio(studio: Studio) -> None:
    require_type(studio, Studio, "a vvsdk.Studio, as from Studio.open(path)")


@contextmanager
def _private_folder(folder: Path, what: str) -> Iterator[Path]:
    try:
        with files.new_folder(folder, _OWNER_ONLY) as draft:
            if folder.is_dir():  # an empty folder is filled in place, and would keep its mode
                folder.chmod(_OWNER_ONLY)
            yield draft
    except OSError as error:
        raise InputError(f"cannot create the {what} {folder}: {error.strerror or error}") from error


def _warn(message: str) -> None:
    warnings.warn(message, ExportWarning, stacklevel=3)


def _viewer_name(typed: str) -> str:
    name = unicodedata.normalize("NFC", typed).strip() if isinstance(typed, str) else ""
    if not (0 < len(name) <= _MAX_VIEWER_NAME and name.isprintable()):
        raise InputError(f"a viewer's name is 1 to {_MAX_VIEWER_NAME} printable characters, not {typed!r}")
    return name


def _attribute_texts(held: Iterable[str]) -> tuple[str, ...]:
    texts = tuple(listed(held))
    for text in texts:
        require_type(text, str, "attributes as text, such as ['subscriber', 'tier=2']")
    return texts


def _is_saved(key: ViewerKey, path: files.PathLike) -> bool:
    try:
        return ViewerKey.load(path) == key
    except InputError:
        return False
