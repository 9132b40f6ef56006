"""Word lists as the first release read them. A checkpoint that was begun with one can go on only with the same."""

from boggle.language import AS_WRITTEN
from boggle.lexicon.model import Lexicon


def in_first_edition(lexicon: Lexicon) -> Lexicon:
    """English folded no accents then."""
    if not lexicon.language.is_english:
        return lexicon
    return Lexicon(lexicon.text.spellings.split(), language=AS_WRITTEN)
