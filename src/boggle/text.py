"""Letters, and the files that people keep them in."""

import os
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any, TextIO

from boggle.errors import BoggleError

FilePath = str | os.PathLike[str]
STANDARD_INPUT = "-"
DATA = os.path.join(os.path.dirname(__file__), "data")


# Persian and several Indian scripts write these inside words. They shape the letters, and are not letters themselves.
JOINERS = "\u200c\u200d"
# Text that is copied from a page brings these along: soft hyphens, marks of direction, and spaces of no width.
_UNSEEN = "\xad\u200b\u200e\u200f\u2060\ufeff"


def lower(text: str) -> str:
    """Lower case, with each accent joined to its letter, and without characters that change nothing."""
    return unicodedata.normalize("NFC", _without(_UNSEEN, text).lower())


def fold(text: str) -> str:
    """The form in which faces and words are compared. A Greek die has one sigma for both of its shapes."""
    return lower(_without(JOINERS, text)).replace("ς", "σ")


def _without(characters: str, text: str) -> str:
    if not text.isascii():
        for character in characters:
            text = text.replace(character, "")
    return text


def is_mark(character: str) -> bool:
    return unicodedata.category(character).startswith("M")


def is_word(text: str) -> bool:
    """Whether the text is letters of any alphabet, with their marks and joiners."""
    if text.isalpha():
        return True
    return text[:1].isalpha() and all(part.isalpha() or is_mark(part) or part in JOINERS for part in text)


def plural(count: int, noun: str, nouns: str = "") -> str:
    """The count with its noun, as in "1 die" or "1,000 dice". `nouns` is for a plural that is not made with an s."""
    if count == 1:
        return f"1 {noun}"
    return f"{count:,} {nouns or noun + 's'}"


def json_in(text: str) -> list[Any] | dict[str, Any] | None:
    """The array or object that the text is, or None if it is not JSON."""
    if not text[:1000].lstrip().startswith(("[", "{")):
        return None
    import json

    try:
        value: list[Any] | dict[str, Any] = json.loads(text)
    except (ValueError, RecursionError):
        return None
    return value


def file_name(path: FilePath) -> str:
    """How a message names a file."""
    name = os.fspath(path)
    if name == STANDARD_INPUT:
        return "standard input"
    return name if name.isprintable() else repr(name)


@contextmanager
def open_text(path: FilePath, error: type[BoggleError]) -> Iterator[TextIO]:
    """Open a UTF-8 file, or standard input for `-`. A failure to read it becomes `error`."""
    piped = os.fspath(path) == STANDARD_INPUT
    try:
        with open(0 if piped else path, encoding="utf-8-sig", closefd=not piped) as file:
            yield file
    except UnicodeDecodeError:
        raise error(_not_text(path)) from None
    except OSError as cause:
        raise error(f"cannot read {file_name(path)}: {cause.strerror}") from None


def write_text(path: FilePath, text: str) -> None:
    write_bytes(path, text.encode())


def write_bytes(path: FilePath, contents: bytes) -> None:
    """Replace a file all at once, so that a failure leaves the old one whole. A pipe or a device is just written."""
    try:
        if os.path.exists(path) and not os.path.isfile(path):
            with open(path, "wb") as device:
                device.write(contents)
        else:
            _replace(os.path.realpath(path), contents)
    except OSError as cause:
        raise BoggleError(f"cannot write {file_name(path)}: {cause.strerror}") from None


def _replace(target: str, contents: bytes) -> None:
    draft = f"{target}.{os.getpid()}.tmp"
    try:
        with open(draft, "wb") as file:
            if os.path.exists(target):
                os.chmod(draft, os.stat(target).st_mode)
            file.write(contents)
            file.flush()
            os.fsync(file.fileno())  # or a power cut could leave an empty file under the old one's name
        os.replace(draft, target)
    finally:
        with suppress(FileNotFoundError):
            os.remove(draft)


def check_writable(path: FilePath) -> None:
    """Refuse before a long run, not after it."""
    if os.fspath(path) == STANDARD_INPUT:
        raise BoggleError("an output file cannot be -; give its name")
    if os.path.isdir(path) or not os.access(path if os.path.exists(path) else os.path.dirname(path) or ".", os.W_OK):
        raise BoggleError(f"cannot write {file_name(path)}: it must be a file in a folder that exists and is writable")


def read_text(path: FilePath, max_characters: int, error: type[BoggleError]) -> str:
    """The whole of a UTF-8 file. Raises `error` if it cannot be read or is too long."""
    with open_text(path, error) as file:
        text = file.read(max_characters + 1)
    if len(text) > max_characters:
        raise error(f"{file_name(path)} is too large: the limit is {max_characters:,} characters")
    if "\0" in text:  # an archive or UTF-16 can pass for UTF-8 otherwise
        raise error(_not_text(path))
    return text


def _not_text(path: FilePath) -> str:
    return f'{file_name(path)} is not UTF-8 text; save it as that, which Excel calls "CSV UTF-8"'
