"""Offline English definitions, from WordNet (see scripts/build_definitions.py)."""

import re
import zlib
from bisect import bisect_left
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from typing import NamedTuple

_GZIP = 16 + zlib.MAX_WBITS
_MOST_SENSES = 3
_IRREGULAR = "="
_PART_NAMES = {"noun": "noun", "verb": "verb", "adj": "adjective", "adv": "adverb"}
_NOT_INFLECTED = {"his"}  # WordNet has no pronouns, and would make this the plural of HI

# An ending, and what may have stood in its place.
_HISSING = [(sound + "es", sound) for sound in ("s", "x", "z", "ch", "sh", "o")]
_ENDINGS = {
    "noun": [("s", ""), ("ies", "y"), ("men", "man"), *_HISSING],
    "verb": [("s", ""), ("ies", "y"), *_HISSING, ("ed", "e"), ("ed", ""), ("ing", "e"), ("ing", "")],
    "adj": [("er", "e"), ("er", ""), ("est", "e"), ("est", "")],
}


class Sense(NamedTuple):
    headword: str
    part_of_speech: str
    meaning: str


@cache
def _table() -> bytes:
    """Sorted lines, each with a line break at its end. As a list of strings, they would take three times the memory."""
    packed = files("boggle").joinpath("data", "definitions.tsv.gz").read_bytes()
    size = int.from_bytes(packed[-4:], "little")  # told this, zlib needs no second copy
    return zlib.decompress(packed, _GZIP, bufsize=size)


def _first_line_from(key: bytes) -> int:
    """The place in the table of the first line that does not sort before the key."""
    table = _table()

    def start_of_line_at(place: int) -> bytes:
        start = table.rfind(b"\n", 0, place) + 1
        return table[start : start + len(key)]

    return bisect_left(range(len(table)), key, key=start_of_line_at)


def _rows(word: str) -> list[list[str]]:
    key = word.encode(errors="replace")
    lines = _table()[_first_line_from(key + b"\t") : _first_line_from(key + b"\n")]
    return [line.split("\t")[1:] for line in lines.decode().splitlines()]


def _senses(word: str, only_part: str = "") -> Iterator[tuple[int, Sense]]:
    """The word's own senses, each after a count of how often it is used."""
    for part, uses, meaning in _rows(word):
        if uses != _IRREGULAR and only_part in ("", part):
            yield int(uses), Sense(word, _PART_NAMES[part], meaning)


def _commonest_first(senses: list[tuple[int, Sense]]) -> list[Sense]:
    return [sense for _, sense in sorted(senses, key=lambda pair: -pair[0])]


def _regular_stems(word: str, part: str) -> Iterator[tuple[int, Sense]]:
    """The senses of the word's stem. The first ending that fits wins, so RATED is from RATE and not from RAT."""
    for ending, replacement in _ENDINGS[part]:
        stem = word.removesuffix(ending) + replacement
        if word.endswith(ending) and len(stem) > 1 and not word.endswith("ss") and (found := list(_senses(stem, part))):
            yield from found
            return


def define(word: str) -> list[Sense]:
    """Up to three senses: of the verb that the word is an irregular form of, of the word itself, then of its stem."""
    irregular = {part: base for part, uses, base in _rows(word) if uses == _IRREGULAR}
    stems = [sense for part, base in irregular.items() for sense in _senses(base, part)]
    if word not in _NOT_INFLECTED:
        stems += [sense for part in _ENDINGS if part not in irregular for sense in _regular_stems(word, part)]
    first = _senses(irregular["verb"], "verb") if irregular.get("verb", word) != word else []
    ordered = _commonest_first(list(first)) + _commonest_first(list(_senses(word)))[:2] + _commonest_first(stems)
    return list(dict.fromkeys(ordered))[:_MOST_SENSES]


def times_used(word: str) -> int:
    """How often WordNet's tagged texts have the word in one of its senses. They tell a word from a name."""
    return sum(uses for uses, _ in _senses(word))


def regular_plural(word: str) -> str | None:
    """The word with -s or -es, if it is known as a noun and nothing says that its plural is made in another way."""
    is_noun = any(_senses(word, "noun"))
    if not is_noun or word in _nouns_with_irregular_plurals() or re.search(r"(man|[^aeiou][oy])$", word):
        return None
    return word + ("es" if word.endswith(("s", "x", "z", "ch", "sh")) else "s")


@cache
def _nouns_with_irregular_plurals() -> frozenset[str]:
    bases = re.findall(f"\tnoun\t{_IRREGULAR}\t(.*)".encode(), _table())
    return frozenset(base.decode() for base in bases)
