"""A studio's record of viewers, revocations, marked content and exports, in one SQLite file."""

import threading
from pathlib import Path

from vvsdk.access import MarkRecord, PeriodRecord
from vvsdk.ledger.checkpoints import Checkpoints
from vvsdk.ledger.database import Database
from vvsdk.ledger.exports import LEDGER_FILE, Export, Exports, home_of
from vvsdk.ledger.releases import Releases
from vvsdk.ledger.viewers import Viewer, Viewers

__all__ = ["Export", "Ledger", "Viewer"]


class Ledger:
    """The ledger in a studio's or an export's folder. It is a publisher's `Registry`."""

    def __init__(self, folder: Path) -> None:
        self._database = Database(folder / LEDGER_FILE)
        self.viewers = Viewers(self._database)
        self.releases = Releases(self._database)
        self.exports = Exports(self._database)
        self.checkpoints = Checkpoints(self._database)
        self.home = home_of(self._database)
        self._revoked: frozenset[int] = frozenset()
        self._revoked_as_of: tuple[int, int] | None = None
        self._revoked_lock = threading.Lock()

    @staticmethod
    def create(folder: Path) -> None:
        Database.create(folder / LEDGER_FILE)

    def revoked(self, day: int) -> frozenset[int]:
        """The ids of revoked keys that are otherwise valid on `day`. Read again only after a change."""
        with self._revoked_lock:
            if self._revoked_as_of != (as_of := (self._database.revision(), day)):
                rows = self._database.read("SELECT id FROM revocations WHERE last_day >= ?", day)
                self._revoked, self._revoked_as_of = frozenset(identity for (identity,) in rows), as_of
            return self._revoked

    def record(self, entry: MarkRecord) -> None:
        self.releases.add_record(entry)

    def find_record(self, stream: str) -> MarkRecord:
        return self.releases.find(stream)

    def record_period(self, period: PeriodRecord) -> None:
        self.releases.add_period(period)
