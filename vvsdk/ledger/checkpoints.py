"""How far each stored stream has been written. It is kept here, since a stream's storage need not be trusted."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from vvsdk.errors import InputError
from vvsdk.ledger.database import Database

# Working notes and no part of the ledger's format, so the table is made on first use.
_TABLE = """CREATE TABLE IF NOT EXISTS checkpoints (
    stream TEXT NOT NULL, position INTEGER NOT NULL, run TEXT NOT NULL, data BLOB NOT NULL,
    PRIMARY KEY (stream, position)
)"""


class Checkpoints:
    """A list of entries for each stream, which only the run that last claimed it can change."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def read(self, stream: str) -> list[bytes]:
        with self._transaction() as connection:
            rows = connection.execute("SELECT data FROM checkpoints WHERE stream = ? ORDER BY position", (stream,))
            return [data for (data,) in rows]

    def claim(self, stream: str, run: str) -> None:
        with self._transaction() as connection:
            connection.execute("UPDATE checkpoints SET run = ? WHERE stream = ?", (run, stream))

    def write(self, stream: str, run: str, position: int, entries: Iterable[bytes]) -> None:
        with self._transaction() as connection:
            owner = connection.execute("SELECT run FROM checkpoints WHERE stream = ? AND position = 0", (stream,))
            if owner.fetchall() not in ([(run,)], [] if position == 0 else None):
                raise InputError("another run has taken over this stream")
            connection.execute("DELETE FROM checkpoints WHERE stream = ? AND position >= ?", (stream, position))
            rows = ((stream, number, run, data) for number, data in enumerate(entries, position))
            connection.executemany("INSERT INTO checkpoints VALUES (?, ?, ?, ?)", rows)

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        with self._database.transaction() as connection:
            connection.execute(_TABLE)
            yield connection
