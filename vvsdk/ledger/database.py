"""The ledger's SQLite file: its tables, and how they are read and changed safely."""

import sqlite3
import threading
import weakref
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from vvsdk import files
from vvsdk.errors import InputError, LedgerReplaced

_APPLICATION_ID = int.from_bytes(b"vvsd")
_VERSION = 1
_LOCK_TIMEOUT = 30.0  # seconds to wait for another command

# Dates are day numbers. AUTOINCREMENT never gives an id twice, even after its row is deleted.
# The journal is SQLite's default, since a write-ahead log is unsafe where an export is on a network mount.
_SCHEMA = f"""
BEGIN;
PRAGMA application_id = {_APPLICATION_ID};
PRAGMA user_version = {_VERSION};
CREATE TABLE viewers (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    attributes TEXT NOT NULL,
    issued INTEGER NOT NULL,
    expires INTEGER,
    has_key INTEGER NOT NULL
);
CREATE INDEX viewers_by_name ON viewers (name);
CREATE TABLE revocations (id INTEGER PRIMARY KEY, last_day INTEGER NOT NULL, revoked INTEGER NOT NULL);
CREATE TABLE records (
    id TEXT PRIMARY KEY,
    kind TEXT NOT NULL,
    name TEXT NOT NULL,
    policy TEXT,
    message TEXT,
    steps TEXT NOT NULL,
    created TEXT NOT NULL,
    traceable INTEGER NOT NULL,
    recipient INTEGER,
    mark TEXT NOT NULL,
    packager BLOB -- the export that it came from, if any
);
CREATE TABLE periods (
    stream TEXT NOT NULL,
    generation INTEGER NOT NULL,
    run TEXT NOT NULL,
    position INTEGER NOT NULL,
    start INTEGER NOT NULL,
    latest_end INTEGER NOT NULL,
    day INTEGER NOT NULL,
    policies TEXT NOT NULL,
    newly_revoked TEXT NOT NULL,
    PRIMARY KEY (stream, run, position)
);
CREATE TABLE exports (
    path BLOB PRIMARY KEY,
    certificate BLOB NOT NULL,
    synced INTEGER NOT NULL,
    revocations INTEGER NOT NULL -- how many it has been given
);
-- One row in an export's ledger, and none in a studio's: where the studio last found it.
CREATE TABLE home (certificate BLOB NOT NULL, path BLOB NOT NULL, inode TEXT NOT NULL);
COMMIT;
"""


class Database:
    """Safe across threads and processes: each change is one transaction on a connection of its own."""

    def __init__(self, path: Path) -> None:
        self.path = path.absolute()
        with self._errors():
            # This one never writes, so its data_version moves with every change, ours included.
            self._watcher = self._connect()
            weakref.finalize(self, self._watcher.close)
            [(application,)] = self._watcher.execute("PRAGMA application_id")
            [(version,)] = self._watcher.execute("PRAGMA user_version")
        if application != _APPLICATION_ID:
            raise InputError(f"{path} is not a vvsdk ledger")
        if version != _VERSION:
            raise InputError(f"{path} has format version {version}, and this vvsdk reads version {_VERSION}")
        self.inode = self._current_inode()
        self._watcher_lock = threading.Lock()

    @staticmethod
    def create(path: Path) -> None:
        files.write_secret(path, b"")  # SQLite keeps this file's mode, and gives it to its journal
        with closing(sqlite3.connect(path, isolation_level=None)) as connection:
            connection.executescript(_SCHEMA)

    def revision(self) -> int:
        """A number that moves with every change. It takes microseconds."""
        if self._current_inode() != self.inode:  # the open file would never show another revocation
            raise LedgerReplaced(f"the ledger {self.path} has been replaced while in use: start again")
        [(revision,)] = self.read("PRAGMA data_version")
        return int(revision)

    def read(self, query: str, *values: object) -> Sequence[Any]:
        with self._watcher_lock, self._errors():
            return self._watcher.execute(query, values).fetchall()

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        with self._errors(), closing(self._connect()) as connection, connection:
            connection.execute("PRAGMA cache_spill = OFF")  # a spill would lock readers out until the end
            connection.execute("BEGIN IMMEDIATE")  # lock first, so that what we read stays true
            yield connection

    def _connect(self) -> sqlite3.Connection:
        # Without mode=rw, a lost ledger would come back empty, and so with nobody revoked.
        address = f"{self.path.as_uri()}?mode=rw"
        return sqlite3.connect(address, timeout=_LOCK_TIMEOUT, isolation_level=None, check_same_thread=False, uri=True)

    def _current_inode(self) -> str:
        with self._errors():
            return str(self.path.stat().st_ino)  # as text, since it can pass 63 bits

    @contextmanager
    def _errors(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, OSError) as error:
            raise InputError(f"cannot use the ledger {self.path}: {error}") from error
