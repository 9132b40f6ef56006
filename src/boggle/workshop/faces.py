"""Which faces a search should try, and how often."""

from collections import Counter

from boggle.board.faces import read_face
from boggle.lexicon import Lexicon

_SAMPLE_LETTERS = 200_000
_COMMONEST_COPIES = 60


def letter_face(letter: str, lexicon: Lexicon, plain_q: bool) -> str:
    """The face that stands for one of the list's letters. For q it is Qu, unless the caller or the language says no."""
    return read_face(letter, plain_q or lexicon.language.plain_q, lexicon.language)


def face_bag(lexicon: Lexicon, plain_q: bool, skew: float = 1.0) -> list[str]:
    """Each letter of the list as a face, repeated by its frequency to the power `skew`."""
    text = lexicon.text.keys
    sample = Counter(text[:: len(text) // _SAMPLE_LETTERS + 1].replace("\n", "") or text.replace("\n", ""))
    most = max(sample.values())
    return [
        letter_face(letter, lexicon, plain_q)
        for letter, count in sorted(sample.items())
        if letter.isalpha()
        for _ in range(max(1, round(_COMMONEST_COPIES * (count / most) ** skew)))
    ]
