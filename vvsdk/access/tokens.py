"""The words and signs of policies and attributes, and errors that point at one of them."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass

from vvsdk.access.trees import INTEGER_BITS
from vvsdk.errors import PolicyError

MAX_TEXT = 4096  # characters
MAX_NAME = 128  # characters of one attribute
MAX_VALUE = (1 << INTEGER_BITS) - 1
KEYWORDS = frozenset({"and", "or", "of", "not"})  # "not" is reserved only to be refused clearly

_SIGN = re.compile(r"[<>=!]=|[<>=(),:]")
_NUMBER = re.compile(r"[0-9]+")
_CONTEXT = 40  # characters shown on each side of a mistake


@dataclass(frozen=True)
class Token:
    text: str  # in NFC; empty at the end of the input
    start: int  # in the text as typed
    is_word: bool = False

    @property
    def is_number(self) -> bool:
        return _NUMBER.fullmatch(self.text) is not None

    @property
    def is_keyword(self) -> bool:
        return self.text.lower() in KEYWORDS


class Tokens:
    """A cursor over one policy or attribute; `what` says which, for errors."""

    def __init__(self, text: str, what: str) -> None:
        if not isinstance(text, str):
            raise PolicyError(f"the {what} must be text, not {type(text).__name__}")
        self._text = text
        self._what = what
        if len(text) > MAX_TEXT:
            raise self.error(MAX_TEXT, f"it is longer than {MAX_TEXT} characters")
        self._rest = self._scan()
        self.next = next(self._rest)

    def take(self) -> Token:
        token = self.next
        self.next = next(self._rest, token)
        return token

    def accept(self, text: str) -> bool:
        """Take the next token if it is this sign or keyword."""
        found = self.next.text.lower() == text
        if found:
            self.take()
        return found

    def expect(self, text: str, wanted: str) -> None:
        if not self.accept(text):
            raise self.unexpected(wanted)

    def expect_end(self, wanted: str) -> None:
        self.expect("", wanted)

    def name(self) -> str:
        """Take an attribute's name: a word, or words joined by colons."""
        first = self.next
        if first.text.lower() == "not":
            raise self.error(first.start, "there is no 'not': a key cannot prove that it lacks an attribute")
        if not first.is_word or first.is_keyword or first.is_number or first.text[0] in "-.":
            raise self.unexpected("an attribute")
        words = [self.take().text]
        while self.next.text == ":":
            colon = self.take()
            # "state:or" is a value, but "state: or admin" has lost one.
            if not self.next.is_word or (self.next.is_keyword and self.next.start > colon.start + 1):
                raise self.unexpected("a value after ':'")
            words.append(self.take().text)
        name = ":".join(words)
        if len(name) > MAX_NAME:
            raise self.error(first.start, f"this attribute is longer than {MAX_NAME} characters")
        return name

    def number(self) -> int:
        token = self.next
        digits = token.text.lstrip("0") or "0"
        if token.is_number and len(digits) <= len(str(MAX_VALUE)) and int(digits) <= MAX_VALUE:
            self.take()
            return int(digits)
        hint = " (for text, write name:value)" if token.text[:1].isalpha() and not token.is_keyword else ""
        raise self.unexpected(f"a whole number from 0 to {MAX_VALUE}{hint}")

    def unexpected(self, wanted: str) -> PolicyError:
        found = f"'{self.next.text[:_CONTEXT]}'" if self.next.text else "the end"
        return self.error(self.next.start, f"expected {wanted}, but found {found}")

    def error(self, index: int, reason: str) -> PolicyError:
        start, stop = max(0, index - _CONTEXT), index + _CONTEXT
        before = ("..." if start else "") + _printable(self._text[start:index])
        after = _printable(self._text[index:stop]) + ("..." if stop < len(self._text) else "")
        caret = " " * sum(map(_width, before)) + "^"
        return PolicyError(f"bad {self._what} at column {index + 1}: {reason}\n  {before}{after}\n  {caret}")

    def _scan(self) -> Iterator[Token]:
        text, at = self._text, 0
        while at < len(text):
            start, character = at, text[at]
            if _is_space(character):
                at += 1
            elif sign := _SIGN.match(text, at):
                at = sign.end()
                yield Token(sign.group(), start)
            elif _in_word(character) and not _is_mark(character):
                while at < len(text) and _in_word(text[at]):
                    at += 1
                yield Token(unicodedata.normalize("NFC", text[start:at]), start, is_word=True)
            else:
                hint = {"&": ": write 'and'", "|": ": write 'or'"}.get(character, "")
                raise self.error(start, f"{character!r} is not allowed here{hint}")
        yield Token("", len(text))


def _is_space(character: str) -> bool:
    return character in "\t\r\n" or unicodedata.category(character) == "Zs"


def _is_mark(character: str) -> bool:
    return unicodedata.category(character).startswith("M")


def _in_word(character: str) -> bool:
    # Many scripts write their vowels as combining marks.
    return character.isalpha() or character.isdecimal() or character in "_-." or _is_mark(character)


def _printable(text: str) -> str:
    return "".join(" " if _is_space(each) else each if each.isprintable() else "?" for each in text)


def _width(character: str) -> int:
    if unicodedata.category(character) in ("Mn", "Me"):
        return 0
    return 2 if unicodedata.east_asian_width(character) in ("W", "F") else 1
