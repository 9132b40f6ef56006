"""Which dice go with a list and rules."""

from collections.abc import Callable

from boggle.dice import DiceSet
from boggle.language import ENGLISH, Language
from boggle.lexicon import Lexicon
from boggle.rules import Rules

AUTO_DICE = "auto"


def choose_dice(
    source: str | None, rules: Rules, language: Language, lexicon: Callable[[], Lexicon] | None, plain_q: bool = False
) -> DiceSet:
    """Those asked for; else a real set of the rules' size that suits the words; else dice made from their letters.

    `lexicon` is called only if the words are needed. None stands for the bundled ones.
    """
    if source not in (None, AUTO_DICE):
        return DiceSet.load(source or "", plain_q=plain_q, language=language)
    usual = DiceSet.load(rules.dice, language=language)
    real = usual if language == ENGLISH else DiceSet.load(language.dice, language=language) if language.dice else None
    if source is None and real and real.size == usual.size and (language != ENGLISH or not lexicon):
        return real

    from boggle.dice.auto import dice_from, suits

    words = (lexicon() if lexicon else Lexicon.load(language=language)).text.keys
    if source is None and language == ENGLISH and suits(usual, words):
        return usual
    return dice_from(words, len(usual.dice), language)
