"""Which of a list's words a player can be expected to find."""

from boggle.language import ENGLISH
from boggle.lexicon.model import Lexicon

_SHORT_LIST = 20_000  # one of no more words, such as a teacher's, was chosen to be found whole


def is_long(lexicon: Lexicon) -> bool:
    return len(lexicon) > _SHORT_LIST


def expects_only_everyday(lexicon: Lexicon) -> bool:
    """Whether those are the everyday words. Otherwise nothing tells them apart, and all are expected."""
    return lexicon.language == ENGLISH and is_long(lexicon)
