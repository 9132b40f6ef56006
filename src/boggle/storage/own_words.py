"""Each player's house words and uploaded lists."""

import sqlite3
from dataclasses import dataclass
from typing import Literal

Ruling = Literal["add", "ban"]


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


class ListTable:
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
        return str(row["words"]) if row else ""

    def characters(self) -> int:
        """The size of everyone's lists together."""
        return int(self._db.execute("SELECT total(characters) FROM lists").fetchone()[0])

    def put(self, owner: str, label: ListLabel, text: str) -> None:
        """`text` has a word on each line."""
        row = [owner, label.id, label.name, label.language, len(text), text]
        self._db.execute("REPLACE INTO lists VALUES (?, ?, ?, ?, ?, ?)", row)

    def delete(self, owner: str, list_id: str) -> None:
        self._db.execute("DELETE FROM lists WHERE owner = ? AND id = ?", [owner, list_id])
