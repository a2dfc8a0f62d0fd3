"""A secret sealed for the keys that meet a policy, are valid on a day, and are not revoked."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import count, pairwise

from vvsdk import wire
from vvsdk.access import abe
from vvsdk.access.curve import G1_SIZE, G2_SIZE
from vvsdk.access.days import LAST_DAY
from vvsdk.access.gates import Gate, Node, leaves
from vvsdk.access.policy import MAX_GATE_DEPTH, MAX_LEAVES, Policy
from vvsdk.access.tokens import MAX_TEXT
from vvsdk.access.trees import DAYS, IDENTITIES, SYSTEM_PREFIX
from vvsdk.errors import InputError, IntegrityError

_MAX_COVER = IDENTITIES.size // 2  # reached when every other id is revoked
_MAX_LABEL = 256
_CONTROL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f]")  # the policy's text goes to terminals


@dataclass(frozen=True)
class Capsule:
    policy: str  # for display only: `gate` is what is enforced
    day: int
    gate: Node = field(repr=False)
    cover: tuple[int, ...] = field(repr=False)  # nodes over the ids that are not revoked
    ciphertext: abe.Ciphertext = field(repr=False)

    @classmethod
    def seal(cls, public: abe.PublicKey, policy: Policy, day: int, revoked: Iterable[int]) -> tuple[bytes, "Capsule"]:
        """A fresh 32-byte secret, and its capsule."""
        if not 0 <= day <= LAST_DAY:
            raise InputError(f"day {day} is outside the range of keys, 0 to {LAST_DAY}: check the clock")
        cover = tuple(IDENTITIES.cover_except(revoked))
        secret, ciphertext = abe.encapsulate(public, _whole_gate(policy.gate, day, cover))
        return secret, cls(policy.text, day, policy.gate, cover, ciphertext)

    def whole_gate(self) -> Gate:
        """What the ciphertext enforces: the policy, the day and the cover, in that order."""
        return _whole_gate(self.gate, self.day, self.cover)

    def to_wire(self) -> dict[str, object]:
        return {
            "policy": self.policy,
            "gate": _node_to_wire(self.gate),
            "day": self.day,
            "cover": list(self.cover),
            "base": self.ciphertext.base,
            "blinds": self.ciphertext.blinds,
            "rows": self.ciphertext.rows,
        }

    @classmethod
    def from_wire(cls, fields: wire.Fields) -> "Capsule":
        """Check shapes and sizes. Points are checked later, when a key uses them."""
        policy = fields.get("policy", str)
        if len(policy) > MAX_TEXT or _CONTROL.search(policy):
            raise fields.invalid("policy")
        gate = _read_gate(fields)
        cover = fields.items("cover", int)
        bounded = pairwise([0, *cover, 2 * IDENTITIES.size])
        if not 1 <= len(cover) <= _MAX_COVER or any(low >= high for low, high in bounded):
            raise fields.invalid("cover")
        uses = Counter(leaves(gate))
        ciphertext = abe.Ciphertext(
            base=fields.binary("base", G2_SIZE),
            blinds=fields.binary("blinds", G2_SIZE * max(uses.values())),
            rows=fields.binary("rows", G1_SIZE * (uses.total() + DAYS.bits + 1 + len(cover))),
        )
        return cls(policy, fields.integer("day", 0, LAST_DAY), gate, tuple(cover), ciphertext)


def _whole_gate(policy: Node, day: int, cover: Iterable[int]) -> Gate:
    return Gate(3, (policy, Gate(1, DAYS.labels(DAYS.path(day))), Gate(1, IDENTITIES.labels(cover))))


def _node_to_wire(node: Node) -> object:
    return node if isinstance(node, str) else [node.threshold, *map(_node_to_wire, node.children)]


def _read_gate(fields: wire.Fields) -> Node:
    leaf_numbers: Iterator[int] = count(1)

    def read(value: object, depth: int) -> Node:
        if isinstance(value, str):
            is_label = 0 < len(value) <= _MAX_LABEL and not value.startswith(SYSTEM_PREFIX)
            if is_label and next(leaf_numbers) <= MAX_LEAVES:
                return value
        elif isinstance(value, list) and len(value) > 2 and depth < MAX_GATE_DEPTH:
            threshold = value[0]
            if type(threshold) is int and 1 <= threshold < len(value):
                return Gate(threshold, tuple(read(child, depth + 1) for child in value[1:]))
        raise fields.invalid("gate")

    try:
        top: object = fields.get("gate", list)
    except IntegrityError:
        top = fields.get("gate", str)  # a policy of one leaf
    return read(top, 0)
