"""A browser's own words: the lists that it uploaded, and the words that it added or banned."""

import hashlib
import re
from typing import Literal, NamedTuple

from boggle.errors import BoggleError, quote
from boggle.language import Language, language_for
from boggle.lexicon import Lexicon
from boggle.text import is_word
from boggle.web.models import HouseWord, ListView
from boggle.web.store import Store

MAX_HOUSE_WORDS = 5000
MAX_LISTS_EACH = 20
MAX_STORED_CHARACTERS = 1_000_000_000


class HouseWords(NamedTuple):
    added: tuple[str, ...] = ()
    banned: tuple[str, ...] = ()


def list_id(name: str, lexicon: Lexicon) -> str:
    """It depends on the words, so a link never opens with another list of the same name."""
    digest = hashlib.sha256(f"{lexicon.language.code} {lexicon.text.spellings}".encode()).hexdigest()
    return f"{re.sub(r'[^A-Za-z0-9]+', '-', name)[:20]}-{digest[:16]}"


class Shelf:
    def __init__(self, store: Store) -> None:
        self._store = store

    def house_words(self, owner: str) -> list[HouseWord]:
        with self._store.reading() as db:
            rows = db.execute("SELECT language, word, ruling FROM house_words WHERE owner = ? ORDER BY word", [owner])
            return [HouseWord(**row) for row in rows]

    def house_words_in(self, owner: str, language: Language) -> HouseWords:
        words = [house for house in self.house_words(owner) if house.language == language.code]
        return HouseWords(*(tuple(h.word for h in words if h.ruling == ruling) for ruling in ("add", "ban")))

    def rule_on(self, owner: str, code: str, word: str, ruling: Literal["add", "ban"] | None) -> None:
        """None undoes an earlier ruling."""
        language = language_for(code)
        if not is_word(word := language.lower(word.strip())):
            raise BoggleError(f"{quote(word)} is not a word")
        key = [owner, language.code, language.fold(word)]
        with self._store.writing() as db:
            db.execute("DELETE FROM house_words WHERE owner = ? AND language = ? AND key = ?", key)
            if ruling:
                db.execute("INSERT INTO house_words VALUES (?, ?, ?, ?, ?)", [*key, word, ruling])
            if db.execute("SELECT count(*) FROM house_words WHERE owner = ?", [owner]).fetchone()[0] > MAX_HOUSE_WORDS:
                raise BoggleError(f"there can be {MAX_HOUSE_WORDS:,} house words; for more, upload a list")

    def lists(self, owner: str) -> list[ListView]:
        with self._store.reading() as db:
            rows = db.execute("SELECT id, name, language FROM lists WHERE owner = ? ORDER BY rowid", [owner])
            return [ListView(**row, uploaded=True) for row in rows]

    def upload(self, owner: str, name: str, code: str, text: str) -> tuple[ListView, Lexicon]:
        language = language_for(code)
        lexicon = Lexicon.parse(text.replace("\r", "\n"), language=language)
        view = ListView(id=list_id(name, lexicon), name=name, language=language.code, uploaded=True)
        with self._store.writing() as db:
            row = [owner, view.id, name, language.code, len(lexicon.text.spellings), lexicon.text.spellings]
            db.execute("REPLACE INTO lists VALUES (?, ?, ?, ?, ?, ?)", row)
            own, stored = db.execute("SELECT sum(owner = ?), sum(characters) FROM lists", [owner]).fetchone()
            if own > MAX_LISTS_EACH or stored > MAX_STORED_CHARACTERS:
                raise BoggleError(f"there is no room for another list (each browser may have {MAX_LISTS_EACH})")
        return view, lexicon

    def remove(self, owner: str, list_id: str) -> None:
        with self._store.writing() as db:
            db.execute("DELETE FROM lists WHERE owner = ? AND id = ?", [owner, list_id])

    def language_of(self, list_id: str) -> str | None:
        """None if there is no such list. Whoever has a list's id may play with it, so that links work."""
        with self._store.reading() as db:
            row = db.execute("SELECT language FROM lists WHERE id = ?", [list_id]).fetchone()
        return row[0] if row else None

    def lexicon(self, list_id: str) -> Lexicon:
        with self._store.reading() as db:
            row = db.execute("SELECT words, language FROM lists WHERE id = ?", [list_id]).fetchone()
        return Lexicon(row[0].split() if row else [], language=row and row[1])
