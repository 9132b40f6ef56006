"""Rebuild the list of everyday words, which Find them all requires: build_everyday.py [FOLDER].

It needs `wordfreq`, Debian's `scowl`, and the bundled list and definitions. A word that is wrongly left out is still a
bonus, but one that is wrongly required spoils a board. So each test errs towards leaving out.
"""

import sys
from pathlib import Path

from build_english import DATA, SCOWL
from wordfreq import zipf_frequency

from boggle import Lexicon
from boggle.definitions import define, times_used
from boggle.lexicon import COMMON_LEVEL
from boggle.lexicon.family import is_offensive

# For each SCOWL level, the least Zipf frequency. 3 is once in a million words, and 4 is ten times that.
LEAST_ZIPF = {10: 2.6, 20: 2.6, 35: 3.0, 40: 3.3, 50: 3.7}
LEAST_ZIPF_OF_A_FORM = 2.5  # who knows "eel" expects "eels"
LEAST_ZIPF_WITH_NO_MEANING = 3.6  # WordNet lacks words such as "hers" and "whom"
BASIC_LEVEL = 20  # words that everybody knows
HIGHEST_NAME_LEVEL = 50
SHORT = 3  # a corpus counts initials and scraps of other words too, and most of those are short

# Model-labelled, mostly from the 3,000 words that rolled boards have most often: those that pass the tests below,
# but are crude, or owe their counts to names, abbreviations and other languages.
_CRUDE = """
    anal anus arse boob boobs cock cocks condom condoms crap crappy craps erotic fart farts genital genitals horny
    incest masturbation nipple nipples orgasm orgasms orgy pee peed pees penis porn queers rape raped rapes semen sperm
    tit tits turd vagina vaginal
"""
_SWOLLEN = """
    alto amir anon bani bests burr butte doc emir gee gees glen glens hale hales haves hes hows hued jay lee lees lite
    maria mart matt mes mike mil nite non overs pars pas pent peter reals reis rep reps sera shah shes sim sis sox
    sup theta tong tsar wan whys yea yous zeta
"""
LEFT_OUT = {*_CRUDE.split(), *_SWOLLEN.split()}


def names_and_abbreviations() -> set[str]:
    """In lower case. A corpus ignores case, so their counts swell those of words such as "hart" and "hays"."""
    files = [file for kind in ("proper-names", "upper", "abbreviations") for file in SCOWL.glob(f"*-{kind}.*")]
    texts = [file.read_text(encoding="utf-8") for file in files if int(file.suffix[1:]) <= HIGHEST_NAME_LEVEL]
    return set(" ".join(texts).lower().split())


def zipf(word: str) -> float:
    return float(zipf_frequency(word, "en"))


class Judge:
    def __init__(self) -> None:
        lexicon = Lexicon.load("standard")
        levels = {word: lexicon.level(word) or 0 for word in lexicon if not is_offensive(word)}
        self.levels = {word: level for word, level in levels.items() if level in LEAST_ZIPF and word not in LEFT_OUT}
        self._names = names_and_abbreviations()

    def stands_alone(self, word: str) -> bool:
        """Whether the word is everyday by its own frequency."""
        level = self.levels[word]
        if zipf(word) < LEAST_ZIPF[level]:
            return False
        has_own_meaning = any(sense.headword == word for sense in define(word))
        if level <= BASIC_LEVEL:
            return has_own_meaning or zipf(word) >= LEAST_ZIPF_WITH_NO_MEANING
        may_be_swollen = len(word) <= SHORT or word in self._names
        if not may_be_swollen:
            return has_own_meaning
        return has_own_meaning and level <= COMMON_LEVEL and (times_used(word) > 0 or self._has_plural_in_use(word))

    def is_form_of(self, word: str, stems: set[str]) -> bool:
        """Whether the word is in use as a plural, a tense or a comparative of one of these."""
        if word in self._names and self.levels[word] > BASIC_LEVEL:
            return False
        for stem in stems.intersection(sense.headword for sense in define(word)):
            is_regular = word.startswith(stem[:-1])
            if zipf(word) >= (LEAST_ZIPF_OF_A_FORM if is_regular else LEAST_ZIPF_WITH_NO_MEANING):
                return True
        return False

    def _has_plural_in_use(self, word: str) -> bool:
        plural = word + "s"
        return plural in self.levels and plural not in self._names and zipf(plural) >= LEAST_ZIPF_OF_A_FORM


def everyday_words() -> list[str]:
    judge = Judge()
    alone = set(filter(judge.stands_alone, judge.levels))
    stems = {word for word in alone if len(word) >= SHORT}
    forms = {word for word in judge.levels if judge.is_form_of(word, stems)}
    return sorted(alone | forms)


def main() -> None:
    folder = Path(sys.argv[1]) if sys.argv[1:] else DATA
    if not SCOWL.exists():
        sys.exit("No SCOWL lists found. Install them with: apt-get install scowl")
    words = everyday_words()
    (folder / "everyday.txt").write_text("".join(f"{word}\n" for word in words), newline="\n")
    print(f"{len(words):,} words")


if __name__ == "__main__":
    main()
