"""A list as two texts, with a line in each for each entry. That is all that a search engine needs."""

from functools import cached_property


class WordText:
    """`keys` are the entries as they are matched, and `spellings` are the same as they are shown."""

    file: str | None = None  # one whose bytes are both texts, if there is such a file

    def __init__(self, keys: str, spellings: str) -> None:
        self.keys = keys
        self.spellings = spellings

    @cached_property
    def spellings_by_key(self) -> dict[str, str]:
        """Only those that differ from their keys. Of several that fold together, the first in the list is shown."""
        if self.spellings == self.keys:
            return {}
        first = dict(zip(reversed(self.keys.split()), reversed(self.spellings.split()), strict=True))
        return {key: spelling for key, spelling in first.items() if key != spelling}


class WordFile(WordText):
    """A file of words in a to z. It is read when its text is first needed, which a compiled list spares."""

    file: str

    def __init__(self, file: str) -> None:
        self.file = file

    @cached_property
    def keys(self) -> str:  # type: ignore[override]
        with open(self.file, "rb") as words:
            return words.read().decode("ascii")

    @cached_property
    def spellings(self) -> str:  # type: ignore[override]
        return self.keys
