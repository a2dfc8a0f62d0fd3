"""Who may open a stream, and who signed it: policies, attribute-based encryption and keys."""

from vvsdk.access.authority import Authority
from vvsdk.access.capsule import Capsule
from vvsdk.access.days import date_of, day_of, today
from vvsdk.access.policy import Policy
from vvsdk.access.publisher import MarkRecord, PackagerKey, Publisher, Registry
from vvsdk.access.signing import Certificate, Signer
from vvsdk.access.viewer_key import ViewerKey

__all__ = [
    "Authority",
    "Capsule",
    "Certificate",
    "MarkRecord",
    "PackagerKey",
    "Policy",
    "Publisher",
    "Registry",
    "Signer",
    "ViewerKey",
    "date_of",
    "day_of",
    "today",
]
