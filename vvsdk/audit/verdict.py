"""Verdicts, and the findings that lead to them. None of them says "safe"."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from vvsdk.errors import InputError


class Verdict(StrEnum):
    """From the mildest to the worst."""

    NO_LEAK_FOUND = "no-leak-found"
    AT_RISK = "at-risk"
    EXPOSED = "exposed"
    REBUILT = "rebuilt"

    @classmethod
    def parse(cls, text: str) -> "Verdict":
        try:
            return cls(text.strip().lower())
        except ValueError:
            raise InputError(f"{text!r} is not a verdict: choose from {', '.join(cls)}") from None

    @classmethod
    def worst(cls, verdicts: Iterable["Verdict"]) -> "Verdict":
        return max(verdicts, key=lambda verdict: verdict.rank, default=cls.NO_LEAK_FOUND)

    @property
    def rank(self) -> int:
        return list(Verdict).index(self)

    def reaches(self, limit: "Verdict") -> bool:
        return self.rank >= limit.rank

    @property
    def meaning(self) -> str:
        return (
            "These attacks found nothing of the points. That is not a proof that nothing leaks.",
            "Some of the content is readable without a key, though no attack here made a picture of it.",
            "A person without a key can see the subject, or rebuild parts of it.",
            "A person without a key can rebuild the subject in three dimensions.",
        )[self.rank]


@dataclass(frozen=True)
class Finding:
    """One reason for a verdict. Of findings with the same `topic`, a rung keeps the worst."""

    verdict: Verdict
    topic: str
    text: str


def worst_by_topic(findings: Iterable[Finding]) -> tuple[Finding, ...]:
    """The worst first. Among equals, the earliest stays."""
    kept: dict[str, Finding] = {}
    for finding in sorted(findings, key=lambda finding: -finding.verdict.rank):
        kept.setdefault(finding.topic, finding)
    return tuple(kept.values())
