"""A studio's two highest secrets: the root that certifies packagers, and the master that makes keys."""

import secrets
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import date
from typing import Self

from vvsdk import wire
from vvsdk.access import abe
from vvsdk.access.attributes import parse_attributes
from vvsdk.access.capsule import Capsule
from vvsdk.access.curve import G1_SIZE
from vvsdk.access.keyfile import KeyFile
from vvsdk.access.publisher import MARK_KEY_SIZE, PackagerKey
from vvsdk.access.signing import KEY_SIZE, Certificate, new_seed, public_key_of
from vvsdk.access.viewer_key import ViewerKey, key_labels


@dataclass(frozen=True)
class Authority(KeyFile):
    KIND = "authority key"

    root_seed: bytes = field(repr=False)
    master: bytes = field(repr=False)

    @classmethod
    def generate(cls, studio: str) -> tuple[Self, PackagerKey]:
        """A new studio's secrets, and its own packager key, which does not expire."""
        public, master = abe.setup()
        root_seed, seed = new_seed(), new_seed()
        certificate = Certificate.issue(root_seed, public_key_of(seed), studio)
        packager = PackagerKey(certificate, public, seed, secrets.token_bytes(MARK_KEY_SIZE))
        return cls(root_seed, master), packager

    @property
    def root(self) -> bytes:
        return public_key_of(self.root_seed)

    def issue(self, name: str, identity: int, attributes: Iterable[str], expires: date | None) -> ViewerKey:
        """Make a key. Revocation is by `identity`, so the caller must never give one out twice."""
        tidy = tuple(map(str, parse_attributes(attributes)))
        secret = abe.make_key(self.master, key_labels(tidy, identity, expires))
        return ViewerKey(name, identity, tidy, expires, self.root, secret)

    def decapsulate(self, capsule: Capsule) -> bytes:
        """The secret of any of the studio's capsules, whatever its policy."""
        return abe.recover(self.master, capsule.ciphertext)

    def _to_fields(self) -> Mapping[str, object]:
        return {"root_seed": self.root_seed, "master": self.master}

    @classmethod
    def _from_fields(cls, fields: wire.Fields) -> Self:
        return cls(fields.binary("root_seed", KEY_SIZE), fields.binary("master", G1_SIZE))
