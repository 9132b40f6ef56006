"""Each player's house words, uploaded lists and rules."""

import sqlite3
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

Ruling = Literal["add", "ban"]

PART_CHARACTERS = 200_000  # of a list, in one write, so that a word that waits behind it waits little


@dataclass(frozen=True)
class HouseWord:
    language: str
    word: str
    ruling: Ruling


@dataclass(frozen=True)
class ListLabel:
    """All of an uploaded list but its words."""

    id: str
    name: str
    language: str


class HouseWordTable:
    """A word has one ruling for all of its spellings, so it is found by its `key`: its folded form."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db

    def of(self, owner: str) -> list[HouseWord]:
        """A player's house words in every language, sorted."""
        rows = self._db.execute("SELECT language, word, ruling FROM house_words WHERE owner = ? ORDER BY word", [owner])
        return [HouseWord(*row) for row in rows]

    def count(self, owner: str) -> int:
        return int(self._db.execute("SELECT count(*) FROM house_words WHERE owner = ?", [owner]).fetchone()[0])

    def put(self, owner: str, key: str, house: HouseWord) -> None:
        row = [owner, house.language, key, house.word, house.ruling]
        self._db.execute("REPLACE INTO house_words VALUES (?, ?, ?, ?, ?)", row)

    def delete(self, owner: str, language: str, key: str) -> None:
        self._db.execute("DELETE FROM house_words WHERE owner = ? AND language = ? AND key = ?", [owner, language, key])


class RulesTable:
    """Rules are stored as their one line of text. A player has one set for each title."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db

    def of(self, owner: str) -> dict[str, str]:
        """By title, the oldest first."""
        rows = self._db.execute("SELECT title, rules FROM own_rules WHERE owner = ? ORDER BY rowid", [owner])
        return dict(rows.fetchall())

    def put(self, owner: str, title: str, rules: str) -> None:
        self._db.execute("REPLACE INTO own_rules VALUES (?, ?, ?)", [owner, title, rules])

    def delete(self, owner: str, rules: str) -> None:
        self._db.execute("DELETE FROM own_rules WHERE owner = ? AND rules = ?", [owner, rules])


class ListTable:
    """A list is its label, in `lists`, and its text, in `list_parts`. One from before version 4 has both in `lists`."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db

    def of(self, owner: str) -> list[ListLabel]:
        """A player's lists, the oldest first."""
        rows = self._db.execute("SELECT id, name, language FROM lists WHERE owner = ? ORDER BY rowid", [owner])
        return [ListLabel(*row) for row in rows]

    def find(self, list_id: str) -> ListLabel | None:
        """The list with this id, whoever uploaded it."""
        row = self._db.execute("SELECT id, name, language FROM lists WHERE id = ?", [list_id]).fetchone()
        return ListLabel(*row) if row else None

    def text(self, list_id: str) -> str:
        """The list's words, one a line, or none if there is no such list."""
        row = self._db.execute("SELECT words FROM lists WHERE id = ?", [list_id]).fetchone()
        if row and row["words"]:
            return str(row["words"])
        parts = self._db.execute("SELECT words FROM list_parts WHERE id = ? ORDER BY number", [list_id])
        return "".join(words for (words,) in parts)

    def characters(self) -> int:
        """The size of everyone's lists together."""
        return int(self._db.execute("SELECT total(characters) FROM lists").fetchone()[0])

    def put_part(self, list_id: str, number: int, part: str) -> None:
        """Write one of `parts_of` a text. An id stands for its text, so writing a part again changes nothing."""
        self._db.execute("INSERT OR IGNORE INTO list_parts VALUES (?, ?, ?)", [list_id, number, part])

    def put_label(self, owner: str, label: ListLabel, characters: int) -> None:
        """Give a player a list whose parts are all written."""
        row = [owner, label.id, label.name, label.language, characters]
        self._db.execute("REPLACE INTO lists VALUES (?, ?, ?, ?, ?, '')", row)

    def delete(self, owner: str, list_id: str) -> None:
        self._db.execute("DELETE FROM lists WHERE owner = ? AND id = ?", [owner, list_id])
        self.delete_unowned_parts()

    def delete_unowned_parts(self) -> None:
        """Those of lists that were removed, or whose upload was cut short."""
        unowned = self._db.execute("SELECT id FROM list_parts EXCEPT SELECT id FROM lists").fetchall()
        self._db.executemany("DELETE FROM list_parts WHERE id = ?", unowned)


def parts_of(text: str) -> Iterator[str]:
    return (text[start : start + PART_CHARACTERS] for start in range(0, len(text), PART_CHARACTERS))
