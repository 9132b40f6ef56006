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


@dataclass(frozen=True)
class LastRuling:
    language: str
    word: str
    ruling: Ruling | None  # None if the word was removed
    changed: float  # in seconds since 1970; 0 for a ruling from before times were stored


class HouseWordTable:
    """A word has one ruling for all of its spellings, so it is found by its `key`: its folded form.

    A word that was removed keeps its row, with an empty ruling, so that an older profile cannot bring it back.
    """

    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db

    def of(self, owner: str) -> list[HouseWord]:
        """A player's house words in every language, sorted."""
        query = "SELECT language, word, ruling FROM house_words WHERE owner = ? AND ruling != '' ORDER BY word"
        return [HouseWord(*row) for row in self._db.execute(query, [owner])]

    def last_rulings(self, owner: str) -> dict[tuple[str, str], LastRuling]:
        """The same with those that were removed, by language and key."""
        query = "SELECT key, language, word, nullif(ruling, ''), changed FROM house_words WHERE owner = ? ORDER BY word"
        return {(row["language"], row["key"]): LastRuling(*row[1:]) for row in self._db.execute(query, [owner])}

    def count(self, owner: str) -> int:
        query = "SELECT count(*) FROM house_words WHERE owner = ? AND ruling != ''"
        return int(self._db.execute(query, [owner]).fetchone()[0])

    def put(self, owner: str, key: str, last: LastRuling) -> None:
        row = [owner, last.language, key, last.word, last.ruling or "", last.changed]
        self._db.execute("REPLACE INTO house_words VALUES (?, ?, ?, ?, ?, ?)", row)

    def forget_removals(self, owner: str, keeping: int) -> None:
        """All but that many of the latest."""
        older = "SELECT rowid FROM house_words WHERE owner = ? AND ruling = '' ORDER BY changed DESC LIMIT -1 OFFSET ?"
        self._db.execute(f"DELETE FROM house_words WHERE rowid IN ({older})", [owner, keeping])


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
