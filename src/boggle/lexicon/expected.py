"""Which of a list's words a player can be expected to find."""

from boggle.lexicon.everyday import everyday_words
from boggle.lexicon.model import Lexicon
from boggle.text.language import ENGLISH

_SHORT_LIST = 20_000  # one of no more words, such as a teacher's, was chosen to be found whole


def is_long(lexicon: Lexicon) -> bool:
    return len(lexicon) > _SHORT_LIST


def expects_only_everyday(lexicon: Lexicon) -> bool:
    """Whether those are the everyday words. Otherwise nothing tells them apart, and all are expected."""
    return lexicon.language == ENGLISH and is_long(lexicon)


def is_everyday(key: str, lexicon: Lexicon) -> bool:
    """Whether a player with this list may be faulted for missing the word. They know one that they added."""
    return not expects_only_everyday(lexicon) or key in everyday_words() or key in lexicon.origin.new_keys
