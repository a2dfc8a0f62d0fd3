"""A table's rows as numbers, a block at a time."""

import re
from collections.abc import Iterator
from typing import TextIO

import numpy as np

from vvsdk.errors import InputError
from vvsdk.frame import Array
from vvsdk.io.checks import require_points
from vvsdk.io.decimals import plain_rows
from vvsdk.io.text.head import BLANKS, COMMENTS, Head, cells, is_comment, is_count, require_numbers, trimmed

_BLOCK_CHARACTERS = 1 << 20
# A comma between thousands has three digits after it, and one to three before that do not start with 0.
_DECIMAL_COMMA = re.compile(r",(?!\d{3}(?![\deE]))|\d{4},|(?<!\d)0\d*,|(?<!\d),")
_QUOTED_COMMA = re.compile(r'("[-+ ]*\d*),(?=\d[\deE+\- ]*")')


class Rows:
    """One pass over the rows of a file."""

    def __init__(self, file: TextIO, head: Head) -> None:
        self._file, self._head, self._declared = file, head, head.count
        self._has_point, self._comma = False, ""
        self._is_comma_decimal = head.delimiter == ";"  # it is for decimal commas that spreadsheets use semicolons

    def read(self, whole_column: int | None = None) -> Array:
        """(N, width) float64; or one column as (N, 1) int64, which is a ValueError if it is not."""
        self._file.seek(0)
        for _ in range(self._head.lines):
            self._file.readline()
        blocks = list(self._blocks(whole_column))
        count = sum(map(len, blocks))
        if self._declared is not None and count != self._declared:
            cause = "the file is cut short" if count < self._declared else "it is ambiguous"
            raise InputError(f"{cause}: it declares {self._declared:,} points, and holds {count:,}")
        if self._comma and not self._is_comma_decimal:
            raise InputError(
                f"it is ambiguous: the comma in {self._comma} could mark decimals or thousands: use a point"
            )
        return np.concatenate(blocks) if blocks else np.empty((0, self._head.width))

    def _blocks(self, whole_column: int | None) -> Iterator[Array]:
        number, count = self._head.lines + 1, 0
        while text := self._file.read(_BLOCK_CHARACTERS) + self._file.readline():
            if len(block := self._block(text, number, whole_column)):
                require_points(count := count + len(block))
                yield block
            number += text.count("\n")

    def _block(self, text: str, number: int, whole_column: int | None) -> Array:
        may_be_plain = whole_column is None and not self._comma
        if may_be_plain and (plain := plain_rows(text.encode(), self._head.width, self._head.delimiter)) is not None:
            self._has_point |= "." in text
            return plain
        lines = text.split("\n")
        if not (rows := self._with_points(self._rows(text, lines), lines, number)):
            return np.empty(0)
        return self._parse(rows, lines, number) if whole_column is None else self._load(rows, "i8", whole_column)

    def _rows(self, text: str, lines: list[str]) -> list[str]:
        rows = list(filter(None, map(trimmed, lines) if '"' in text else (line.rstrip(BLANKS) for line in lines)))
        if any(mark in text for mark in COMMENTS):
            rows = [row for row in rows if not is_comment(row)]
        if self._declared is not None and (counts := [row for row in rows if len(row) < 32 and is_count(row)]):
            self._declared += sum(map(int, counts))  # PTS may hold several scans, each after its count
            rows = [row for row in rows if not is_count(row)]
        return rows

    def _with_points(self, rows: list[str], lines: list[str], number: int) -> list[str]:
        """The rows with any decimal commas as points."""
        text = "\n".join(rows)
        self._has_point |= "." in text
        if self._head.delimiter != ",":
            changed = text.replace(",", ".")
        else:
            changed = _QUOTED_COMMA.sub(r"\1.", text) if '"' in text else text
        if changed != text:
            numbers = " ".join(re.findall('"([^"]*)"', text)) if self._head.delimiter == "," else text
            self._is_comma_decimal = self._is_comma_decimal or bool(_DECIMAL_COMMA.search(numbers))
            found = ((place, cell) for place, row in self._cells(lines, number) for cell in row if "," in cell)
            self._comma = self._comma or next((f"{cell[:40]!r} on line {place:,}" for place, cell in found), "a cell")
            rows = changed.split("\n")
        if self._comma and self._has_point:
            raise InputError(f"it is ambiguous: some numbers have a point, and some a comma, such as {self._comma}")
        return rows

    def _parse(self, rows: list[str], lines: list[str], number: int) -> Array:
        try:
            block = self._load(rows, "f8", None)
            if block.shape == (len(rows), self._head.width):
                return block
        except ValueError:
            pass
        for place, row in self._cells(lines, number):
            require_numbers(place, row)
            if len(row) != self._head.width:
                cause = ": the file is cut short or damaged" * (len(row) < self._head.width)
                raise InputError(f"line {place:,} has {len(row)} values, not {self._head.width}{cause}")
        raise InputError(f"some line from {number:,} on is not a row of numbers")

    def _load(self, rows: list[str], dtype: str, column: int | None) -> Array:
        delimiter = self._head.delimiter
        return np.loadtxt(rows, dtype, comments=None, delimiter=delimiter, quotechar='"', usecols=column, ndmin=2)

    def _cells(self, lines: list[str], first: int) -> Iterator[tuple[int, list[str]]]:
        """Each row with its line's number: slow, and only for messages."""
        for number, line in enumerate(map(trimmed, lines), first):
            if line and not is_comment(line) and not (self._declared is not None and is_count(line)):
                yield number, cells(line, self._head.delimiter)
