"""Tells a heading above a list from its first word."""

from boggle.errors import quote
from boggle.text.letters import is_word

WORD = ("word", "words")
_IN_OTHER_LANGUAGES = ("mot", "mots", "wort", "palabra", "parola", "woord", "kelime")
# What people call the column of words, the surest first. A term may also be a part of the school year.
NAMES_FOR_WORDS = (*WORD, "spelling", "spellings", "vocab", "vocabulary", "lemma", *_IN_OTHER_LANGUAGES, "term")


def names_the_words(cell: str) -> bool:
    return cell.lower().removesuffix(":") in NAMES_FOR_WORDS


def is_lone_heading(first: str, second: str) -> bool:
    """Whether a single column starts with a heading. Word is a word too, so its case must set it apart."""
    stands_out = case_of(first) != case_of(second) and not first.islower()
    return names_the_words(first) and bool(second) and (stands_out or first.endswith(":"))


def doubts_about(first_entry: str) -> list[str]:
    """A note, if the first word could as well be a heading."""
    if is_word(first_entry) and names_the_words(first_entry):
        return [f"kept {quote(first_entry)} as a word; if it is a heading, delete it"]
    return []


def case_of(text: str) -> str:
    if text.isupper():
        return "capitals"
    return "capitalised" if text[:1].isupper() else "small"
