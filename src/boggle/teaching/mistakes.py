"""The mistakes that students make, and the variants of each that real programs have."""

from dataclasses import dataclass, fields, replace
from typing import NamedTuple

from boggle.teaching.moves import READING_ORDER
from boggle.teaching.reference_solver import RIGHT, SearchSettings

LONGEST_CAP = 25


@dataclass(frozen=True)
class Mistake:
    name: str
    meaning: str  # it follows "The program"
    advice: str
    variants: tuple[SearchSettings, ...] = ()  # the commonest first


# Where the boards cannot tell two mistakes apart, the earlier is named.
_KNOWN = [
    Mistake(
        "wraps-edges",
        "steps off one edge and on to another",
        "Check the row and the column against both ends. A negative index does not fail in Python, and "
        "adding 1 to a flat index runs on into the next row.",
        (
            SearchSettings(edges="flat"),
            SearchSettings(edges="negative rows"),
            SearchSettings(edges="negative columns"),
            SearchSettings(edges="negative"),
            SearchSettings(edges="torus"),
            SearchSettings(edges="flat torus"),
            SearchSettings(edges="negative flat"),
            SearchSettings(edges="negative", marks_by_index=True),
            SearchSettings(edges="negative rows", marks_by_index=True),
            SearchSettings(edges="negative columns", marks_by_index=True),
            SearchSettings(edges="negative flat", marks_by_index=True),
        ),
    ),
    Mistake(
        "reuses-dice",
        "uses a die twice",
        "Mark each die as the path enters it, the first one too, and pass over marked dice.",
        (
            SearchSettings(forbidden="nothing"),
            SearchSettings(forbidden="previous"),
            SearchSettings(forbidden="all but the first"),
            SearchSettings(forbidden="nothing", steps=(*READING_ORDER, (0, 0))),
            SearchSettings(forbidden="all but the first", steps=(*READING_ORDER, (0, 0))),
        ),
    ),
    Mistake(
        "no-diagonals",
        "moves only to the sides",
        "Dice that meet at a corner touch too, so a die has up to eight neighbours.",
        (SearchSettings(diagonals=False),),
    ),
    Mistake(
        "never-unmarks",
        "leaves a die marked when it backs up",
        "Clear a die's mark on every way out of the call that set it, early returns included.",
        (
            SearchSettings(left_marked="entered", clears_at_each_start=True),
            SearchSettings(left_marked="pruned", clears_at_each_start=True),
            SearchSettings(left_marked="tried", clears_at_each_start=True),
            SearchSettings(left_marked="tried", clears_at_each_start=True, prunes=False),
            SearchSettings(left_marked="entered", clears_at_each_start=True, word_by_word=True),
            SearchSettings(left_marked="pushed", clears_at_each_start=True),
            SearchSettings(left_marked="entered"),
            SearchSettings(left_marked="pruned"),
            SearchSettings(left_marked="tried"),
            SearchSettings(left_marked="entered", word_by_word=True),
        ),
    ),
    Mistake(
        "stops-at-word",
        "does not extend a word that it has found",
        "One word can be the start of another, so record it and go on.",
        (
            SearchSettings(stops_at="a word that counts"),
            SearchSettings(stops_at="any word"),
            # The early return may skip the unmarking too.
            SearchSettings(stops_at="a word that counts", left_marked="words", clears_at_each_start=True),
            SearchSettings(stops_at="a word that counts", left_marked="words"),
        ),
    ),
    Mistake(
        "qu-as-q",
        "reads the Qu face as Q",
        "That die adds two letters to a word.",
        (SearchSettings(qu_as_q=True),),
    ),
    Mistake(
        "length-in-dice",
        "measures a word in dice, not letters",
        "The minimum is in letters, and Qu is two.",
        (SearchSettings(measures_dice=True),),
    ),
    Mistake(
        "misses-full-board",
        "misses words that use every die",
        "Test the word before you turn back for want of dice. The search needs no limit on depth, and with a Qu, "
        "a word can have more letters than the board has dice.",
        (SearchSettings(spare_dice=1), SearchSettings(spare_letters=1), SearchSettings(spare_letters=0)),
    ),
    Mistake(
        "checks-late",
        "tests a word before it adds the current die",
        "Add the die's letters first, and test the word at once. If the test waits for the step to a neighbour, "
        "a word is lost when there is no neighbour to step to.",
        (
            SearchSettings(tests_word_after=("bounds", "used")),
            SearchSettings(tests_word_after=("bounds", "used", "prefix")),
            SearchSettings(tests_word_after=("bounds", "prefix")),
            SearchSettings(tests_word_after=("bounds", "prefix"), steps=(*READING_ORDER, (0, 0))),
            SearchSettings(tests_word_after=("used",)),
        ),
    ),
    Mistake(
        "length-cap",
        "misses long words",
        "Take out the limit on depth. Turning back when no word starts that way keeps the search short.",
        (
            *(SearchSettings(most_letters=cap) for cap in (8, *range(3, 8), *range(9, LONGEST_CAP))),
            *(SearchSettings(most_dice=cap) for cap in range(3, LONGEST_CAP)),
        ),
    ),
    Mistake(
        "no-minimum",
        "gives words that are too short",
        "The list has words that are under the minimum length, so check each word's.",
        (SearchSettings(shorter_by=LONGEST_CAP), SearchSettings(shorter_by=1), SearchSettings(shorter_by=2)),
    ),
    Mistake(
        "duplicates",
        "gives a word more than once",
        "A word may have several paths. Gather the words in a set.",
        (SearchSettings(repeats=True),),
    ),
    Mistake(
        "assumes-square",
        "fails on a board that is not square",
        "Keep the numbers of rows and columns apart, wherever either is used.",
        (SearchSettings(square=True),),
    ),
    Mistake(
        "assumes-4x4",
        "works only on 4x4 boards",
        "Take the numbers of rows and columns from the board that you are given, and look for each 4 and 16 in "
        "your code.",
    ),
    Mistake(
        "keeps-state",
        "carries words over from the last board",
        "Start each board with nothing found, and leave the word list as it was.",
        (SearchSettings(earlier_words="added"), SearchSettings(earlier_words="withheld")),
    ),
    Mistake(
        "timeout",
        "runs out of time",
        "Turn back as soon as no word starts with the path so far, and look for a loop that never ends.",
    ),
    Mistake("crash", "fails", "Start from the error that it gave."),
    Mistake("other", "is wrong in a way that no known mistake explains", "Step through the example in a debugger."),
]
MISTAKES = {mistake.name: mistake for mistake in _KNOWN}


class Variant(NamedTuple):
    """One way to make a mistake."""

    mistake: str
    settings: SearchSettings


def combined(variants: list[Variant]) -> SearchSettings:
    """The settings of a program that has all of these."""
    changes = {
        field.name: getattr(settings, field.name)
        for _, settings in variants
        for field in fields(SearchSettings)
        if getattr(settings, field.name) != field.default
    }
    return replace(RIGHT, **changes)
