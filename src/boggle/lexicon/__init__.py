"""Word lists: the bundled English one, and users' own."""

from boggle.lexicon.model import BUNDLED, COMMON_LEVEL, Lexicon, as_given_among

__all__ = ["BUNDLED", "COMMON_LEVEL", "Lexicon", "as_given_among"]
