"""A word list's text to its words, with notes on how it was read. docs/inputs.md describes the forms."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from boggle.errors import WordListError, quote
from boggle.text.language import Language
from boggle.text.letters import is_word
from boggle.text.strings import t
from boggle.text.titles import doubts_about, is_lone_heading

MAX_WORDS = 10_000_000
MAX_LIST_TEXT = 300_000_000


class Entries(NamedTuple):
    """A list that has been read. `Lexicon` takes one as it is, without checking each word again."""

    text: str  # the words in lower case, one a line, perhaps with repeats and blank lines
    left_out: list[str]
    notes: tuple[str, ...] = ()  # on all that was not simply a word on a line
    title_rows: int = 0  # how many of `left_out`, from its start, are titles or a heading
    levels: bytes = b""  # if there are any, one for each word, and the words are sorted by key


def read_plain_list(text: str, language: Language) -> Entries | None:
    """The words of a list that is simply a word on each line, or None for any other. Raises WordListError."""
    lines = text.count("\n") if len(text) > MAX_WORDS else 0
    _check_count(lines if lines <= MAX_WORDS else lines - text.count("\n\n"))
    first, second = [*text[:1000].split(maxsplit=2), "", ""][:2]
    lowered = language.lower(text)
    if _is_bare_words(lowered) and not is_lone_heading(first, second):
        return Entries(lowered, [], tuple(doubts_about(first)))
    return None


def filter_entries(entries: Iterable[str], language: Language) -> Entries:
    """The entries that are words, and those that are not. Raises WordListError if none is."""
    words = []
    left_out = []
    for number, entry in enumerate(entries, 1):
        if not isinstance(entry, str):
            raise WordListError(f"entry {number} is {entry!r:.40}; a word is a string")
        word = language.lower(entry).strip()
        if is_word(word):
            words.append(word)
        elif word:
            left_out.append(word)
    _check_count(len(words))
    if not words:
        raise WordListError(_why_none(left_out))
    return Entries("\n".join(words), left_out)


def _is_bare_words(text: str) -> bool:
    """Whether lower-case text has letters, and nothing but line ends besides. Bytes are far quicker to test."""
    if text.isascii():
        return not text.encode("ascii").translate(None, b"\nabcdefghijklmnopqrstuvwxyz") and bool(text.lstrip("\n"))
    return text.replace("\n", "").isalpha()


def _why_none(left_out: Sequence[str]) -> str:
    """The message for a list with no words."""
    if not left_out:
        return t("the list has no words")
    if " " in left_out[0]:
        return t(
            "the list has no words; {entry} could be a phrase, several words, or a word and its meaning. Put one "
            "word on each line, and a tab before anything else",
            entry=quote(left_out[0]),
        )
    return t(
        "the list has no words; an entry must be letters alone, and the first is {entry}", entry=quote(left_out[0])
    )


def _check_count(count: int) -> None:
    if count > MAX_WORDS:
        raise WordListError(f"the list is too long: the limit is {MAX_WORDS:,} words")
