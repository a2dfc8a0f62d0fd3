"""What the lines above a table, and its first row, say about it."""

import csv
import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from vvsdk.errors import InputError
from vvsdk.io.checks import require_points

BLANKS = ' \t\r\n\x1a,;|"'  # all that a spreadsheet leaves in an empty row or after a row's last value
COMMENTS = ("#", "//")
_DELIMITERS = (";", "\t", "|", ",", None)  # None is any white space
_NUMBER = re.compile(r"[-+]?((\d+([.,]\d*)?|[.,]\d+)(e[-+]?\d+)?|nan|inf|infinity)", re.IGNORECASE | re.ASCII)
_COUNT = re.compile(r"[ \t]*[0-9]{1,18}")
_AXIS_WITH_UNIT = re.compile(r"([xyz]) *(\([a-z]+\)|\[[a-z]+\])", re.IGNORECASE)
_ERROR_CELL = re.compile(r'#[A-Z#][A-Z0-9/!?#]*[,;|\t] *[-+."#0-9]')  # a row that a spreadsheet began with #N/A
_MAX_LINES = 1000


@dataclass(frozen=True)
class Head:
    lines: int
    """Those before the first row."""
    delimiter: str | None
    width: int
    names: list[str] | None
    count: int | None
    """The number of points, where a line gives it as in PTS."""


def parse_head(lines: Iterable[str]) -> Head:
    above: list[tuple[int, str]] = []
    count, number = None, 0
    for number, line in enumerate(lines, 1):
        line = trimmed(line)
        if is_count(line):
            count = int(line)
            require_points(count)
        elif line:
            for delimiter in _DELIMITERS:
                if len(row := cells(line, delimiter)) >= 3 and all(map(is_number, row)):
                    require_points(0, len(row))
                    return Head(number - 1, delimiter, len(row), _names(above, delimiter, len(row)), count)
            _require_title(number, line)
            above.append((number, line))
        if len(above) > _MAX_LINES:
            break
    else:
        names = _axes_named(above)
        if names or not above or count == 0:
            return Head(number, None, len(names or "xyz"), names, count)
    raise InputError("it has no rows of three or more numbers, in ASCII or UTF-8")


def trimmed(line: str) -> str:
    """Without empty cells at its end."""
    bare = line.rstrip(BLANKS)
    return bare + '"' * (bare.count('"') % 2)


def is_count(line: str) -> bool:
    return _COUNT.fullmatch(line) is not None


def is_comment(line: str) -> bool:
    return line.lstrip().startswith(COMMENTS) and not _ERROR_CELL.match(line)


def is_number(cell: str) -> bool:
    return _NUMBER.fullmatch(cell) is not None


def cells(line: str, delimiter: str | None) -> list[str]:
    try:
        row = next(csv.reader([line if delimiter else " ".join(line.split())], delimiter=delimiter or " "))
    except csv.Error as error:
        raise InputError(f"it is not a table of text: {error}") from None
    return [cell.strip() for cell in row]


def require_numbers(number: int, row: list[str]) -> None:
    if wrong := [cell for cell in row if not is_number(cell)]:
        raise InputError(f"line {number:,} has {wrong[0][:40]!r}, which is not a number")


def _require_title(number: int, line: str) -> None:
    """A damaged first row must not pass for a title."""
    words = re.findall(r'[^\s,;|"]+', line)
    if not is_comment(line) and 2 * sum(bool(re.match(r"[-+]?\.?\d", word)) for word in words) > len(words):
        row = max((cells(line, delimiter) for delimiter in _DELIMITERS if delimiter != "," or ";" not in line), key=len)
        require_numbers(number, row)
        raise InputError(f"line {number:,} has {len(row)} values, and a point needs three")


def _names(above: list[tuple[int, str]], delimiter: str | None, width: int) -> list[str] | None:
    names = _axes_named(above)
    if names and len(names) != width:
        raise InputError(f"it is ambiguous: it names {len(names)} columns, but its first row has {width} values")
    if not names and above and width > 3:
        number, line = above[-1]
        if len(cells(line, delimiter)) == width and not is_comment(line):
            raise InputError(f"it is ambiguous: line {number:,}, {line[:80]!r}, names no columns x, y and z")
    return names


def _axes_named(above: list[tuple[int, str]]) -> list[str] | None:
    """The names in the last of these lines that has x, y and z among them."""
    for _, line in reversed(above):
        for delimiter in _DELIMITERS:
            names = [
                match[1] if (match := _AXIS_WITH_UNIT.fullmatch(name)) else name or f"column_{place}"
                for place, name in enumerate(cells(line.lstrip("#/ "), delimiter), 1)
            ]
            if {name.lower() for name in names} >= set("xyz"):
                require_points(0, len(names))
                [(name, uses)] = Counter(names).most_common(1)
                if uses > 1:
                    raise InputError(f"it is ambiguous: {uses} columns are named {name[:40]!r}")
                return names
    return None
