"""Reads and writes users' text files."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from io import BufferedReader, StringIO
from typing import Any, TextIO, cast

from boggle.errors import BoggleError, quote_some

FilePath = str | os.PathLike[str]
STANDARD_INPUT = "-"
WORKBOOK_SUFFIXES = ".xlsx", ".xlsm", ".xls", ".ods"
TABLE_SUFFIXES = ".txt", ".csv", ".tsv", *WORKBOOK_SUFFIXES
_WORKBOOK_STARTS = b"PK\3\4", b"\xd0\xcf\x11\xe0"
DATA = os.path.join(os.path.dirname(os.path.dirname(__file__)), "data")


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
def open_text(path: FilePath, error: type[BoggleError], errors: str = "strict") -> Iterator[TextIO]:
    """Open a UTF-8 file, or standard input for `-`. A failure to read it becomes `error`. `errors` is `open`'s."""
    piped = os.fspath(path) == STANDARD_INPUT
    try:
        with open(0 if piped else path, encoding="utf-8-sig", errors=errors, closefd=not piped) as file:
            yield file
    except UnicodeDecodeError:
        raise error(not_text(file_name(path))) from None
    except OSError as cause:
        raise error(f"cannot read {file_name(path)}: {cause.strerror}") from None


def split_worksheet(path: FilePath) -> tuple[str, str | None]:
    """The file and the worksheet that `lists.xlsx#Week 2` names. Any other path names no worksheet."""
    given = os.fspath(path)
    end = given.lower().find(".xlsx#") + len(".xlsx")
    return (given[:end], given[end + 1 :]) if end >= len(".xlsx") and not os.path.exists(given) else (given, None)


@contextmanager
def open_table(path: FilePath, error: type[BoggleError], errors: str = "strict") -> Iterator[tuple[TextIO, list[str]]]:
    """Like `open_text`, but a workbook is opened as CSV, with notes on how it was read."""
    path, worksheet = split_worksheet(path)
    with open_text(path, error, errors) as file:
        stream = cast(BufferedReader, file.buffer)
        start = stream.peek(4)
        if not start.startswith(_WORKBOOK_STARTS) and not (path.lower().endswith(".xlsx") and b"\0" in start):
            yield file, []
            return
        from boggle.text.workbooks import MAX_WORKBOOK_BYTES, read_workbook

        try:
            text, notes, choices = read_workbook(stream.read(MAX_WORKBOOK_BYTES + 1), worksheet)
        except BoggleError as cause:
            raise error(f"{file_name(path)}: {cause}") from None
    if choices:
        example = f"{path if path.lower().endswith('.xlsx') else 'FILE.xlsx'}#{choices[0]}"
        raise error(f"{file_name(path)} has the worksheets {quote_some(choices)}; name one, as in {example!r}")
    yield StringIO(text, newline=None), notes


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
        return _all_of(file, path, max_characters, error)


def read_table(path: FilePath, max_characters: int, error: type[BoggleError]) -> tuple[str, list[str]]:
    """The whole of a UTF-8 file or of a worksheet, and notes on how it was read. Raises `error`."""
    with open_table(path, error) as (file, notes):
        return _all_of(file, path, max_characters, error), notes


def _all_of(file: TextIO, path: FilePath, max_characters: int, error: type[BoggleError]) -> str:
    text = file.read(max_characters + 1)
    if len(text) > max_characters:
        raise error(f"{file_name(path)} is too large: the limit is {max_characters:,} characters")
    if "\0" in text:  # an archive or UTF-16 can pass for UTF-8 otherwise
        raise error(not_text(file_name(path)))
    return text


def not_text(what: str) -> str:
    return f'{what} is not UTF-8 text; save it as that, which Excel calls "CSV UTF-8"'
