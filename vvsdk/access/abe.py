"""FABEO (Riepel and Wee, CCS 2022) ciphertext-policy ABE, as a key encapsulation on BLS12-381.

Unaudited and not constant-time. It resists chosen plaintexts only, so a ciphertext's signature must be
checked before it is opened. Below, g1 and g2 generate the groups, H hashes a label to G1, and h is H("@").

The paper's public key is e(g1, g2)^alpha, which the library can neither parse nor raise to a power.
Ours is the pair (g1^a, g2^b) with alpha = ab, whose pairing is that value. Making a viewer's key takes
g1^ab, a Diffie-Hellman problem. In the generic group model the pair adds nothing: apart from ab itself,
each new pairing has unequal degrees in a and b, and every term of the original scheme has equal ones.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache

from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from py_arkworks_bls12381 import GT, G1Point, G2Point, Scalar

from vvsdk.access.curve import G1_SIZE, G2_SIZE, gt_bytes, hash_to_g1, random_exponent, read_point
from vvsdk.access.gates import Node, Weights, leaves, share
from vvsdk.access.trees import SYSTEM_PREFIX

SECRET_SIZE = 32
_SHARE_BASE = SYSTEM_PREFIX  # hashed to h; no attribute has this label


@dataclass(frozen=True)
class PublicKey:
    left: bytes  # g1^a
    right: bytes  # g2^b


@dataclass(frozen=True, repr=False)
class SecretKey:
    """A fresh r ties the parts of one key together, so parts of two keys do not combine."""

    base: bytes  # g1^alpha h^r
    blind: bytes  # g2^r
    parts: Mapping[str, bytes] = field(hash=False)  # H(label)^r


@dataclass(frozen=True, repr=False)
class Ciphertext:
    """Points stay compressed: a viewer needs only a few of what may be thousands."""

    base: bytes  # g2^s
    blinds: bytes  # g2^t[j], for the j-th use of any label
    rows: bytes  # h^share H(label)^t[j], for each leaf


def setup() -> tuple[PublicKey, bytes]:
    """A public key, and its master secret g1^alpha."""
    left, b = G1Point() * _random_scalar(), _random_scalar()
    public = PublicKey(left.to_compressed_bytes(), (G2Point() * b).to_compressed_bytes())
    return public, (left * b).to_compressed_bytes()


def make_key(master: bytes, labels: Iterable[str]) -> SecretKey:
    r = _random_scalar()
    base = read_point(G1Point, master, "the master secret") + hash_to_g1(_SHARE_BASE) * r
    parts = {label: (hash_to_g1(label) * r).to_compressed_bytes() for label in labels}
    return SecretKey(base.to_compressed_bytes(), (G2Point() * r).to_compressed_bytes(), parts)


def encapsulate(public: PublicKey, gate: Node) -> tuple[bytes, Ciphertext]:
    """A fresh secret, and a ciphertext that gives it to the keys that meet `gate`."""
    s = random_exponent()
    uses = _uses(gate)
    t = [_random_scalar() for _ in range(1 + max(use for _, use in uses))]

    @cache  # the children of an OR all have the same share
    def lifted(value: int) -> G1Point:
        return hash_to_g1(_SHARE_BASE) * Scalar(value)

    rows = (
        lifted(value) + hash_to_g1(label) * t[use] for (label, use), value in zip(uses, share(gate, s), strict=True)
    )
    ciphertext = Ciphertext(
        base=(G2Point() * Scalar(s)).to_compressed_bytes(),
        blinds=b"".join((G2Point() * each).to_compressed_bytes() for each in t),
        rows=b"".join(row.to_compressed_bytes() for row in rows),
    )
    left = read_point(G1Point, public.left, "the public key")
    right = read_point(G2Point, public.right, "the public key")
    return _derive(GT.pairing(left * Scalar(s), right)), ciphertext


def decapsulate(key: SecretKey, gate: Node, ciphertext: Ciphertext, weights: Weights) -> bytes:
    """The secret, if `weights` recombine `gate` and all parts are of one key; else unrelated bytes."""
    uses = _uses(gate)
    rows = G1Point.identity()
    parts: defaultdict[int, G1Point] = defaultdict(G1Point.identity)
    for row, weight in weights.items():
        label, use = uses[row]
        rows += read_point(G1Point, _nth(ciphertext.rows, row, G1_SIZE), "the capsule") * Scalar(weight)
        parts[use] += read_point(G1Point, key.parts[label], "the key") * Scalar(weight)
    left = [read_point(G1Point, key.base, "the key"), -rows, *parts.values()]
    right = [
        read_point(G2Point, ciphertext.base, "the capsule"),
        read_point(G2Point, key.blind, "the key"),
        *(read_point(G2Point, _nth(ciphertext.blinds, use, G2_SIZE), "the capsule") for use in parts),
    ]
    return _derive(GT.multi_pairing(left, right))


def recover(master: bytes, ciphertext: Ciphertext) -> bytes:
    """The secret of any ciphertext, for the holder of the master secret."""
    base = read_point(G2Point, ciphertext.base, "the capsule")
    return _derive(GT.pairing(read_point(G1Point, master, "the master secret"), base))


def _uses(gate: Node) -> list[tuple[str, int]]:
    """Each leaf's label, and how often it came before. Rows that shared both would leak their shares."""
    seen: Counter[str] = Counter()
    uses = []
    for label in leaves(gate):
        uses.append((label, seen[label]))
        seen[label] += 1
    return uses


def _nth(points: bytes, index: int, size: int) -> bytes:
    return points[index * size : (index + 1) * size]


def _random_scalar() -> Scalar:
    return Scalar(random_exponent())


def _derive(element: GT) -> bytes:
    return HKDF(SHA256(), SECRET_SIZE, salt=None, info=b"vvsdk v1 capsule").derive(gt_bytes(element))
