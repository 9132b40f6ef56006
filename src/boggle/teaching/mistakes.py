"""The mistakes that students make, and the forms that each takes in real programs."""

from dataclasses import dataclass, fields, replace

from boggle.teaching.behaviour import RIGHT, Behaviour
from boggle.teaching.moves import READING_ORDER

LONGEST_CAP = 25


@dataclass(frozen=True)
class Mistake:
    name: str
    meaning: str  # it follows "The program"
    advice: str
    forms: tuple[Behaviour, ...] = ()  # the commonest first


_KNOWN = [
    Mistake(
        "wraps-edges",
        "steps off one edge and on to another",
        "Check the row and the column against both ends. A negative index does not fail in Python, and "
        "adding 1 to a flat index runs on into the next row.",
        (
            Behaviour(edges="flat"),
            Behaviour(edges="negative rows"),
            Behaviour(edges="negative columns"),
            Behaviour(edges="negative"),
            Behaviour(edges="torus"),
            Behaviour(edges="flat torus"),
            Behaviour(edges="negative flat"),
            Behaviour(edges="negative", marks_by_index=True),
            Behaviour(edges="negative rows", marks_by_index=True),
            Behaviour(edges="negative columns", marks_by_index=True),
            Behaviour(edges="negative flat", marks_by_index=True),
        ),
    ),
    Mistake(
        "reuses-dice",
        "uses a die twice",
        "Mark each die as the path enters it, the first one too, and pass over marked dice.",
        (
            Behaviour(forbidden="nothing"),
            Behaviour(forbidden="previous"),
            Behaviour(forbidden="all but the first"),
            Behaviour(forbidden="nothing", steps=(*READING_ORDER, (0, 0))),
            Behaviour(forbidden="all but the first", steps=(*READING_ORDER, (0, 0))),
        ),
    ),
    Mistake(
        "no-diagonals",
        "moves only to the sides",
        "Dice that meet at a corner touch too, so a die has up to eight neighbours.",
        (Behaviour(diagonals=False),),
    ),
    Mistake(
        "never-unmarks",
        "leaves a die marked when it backs up",
        "Clear a die's mark on every way out of the call that set it, early returns included.",
        (
            Behaviour(left_marked="entered", clears_at_each_start=True),
            Behaviour(left_marked="pruned", clears_at_each_start=True),
            Behaviour(left_marked="tried", clears_at_each_start=True),
            Behaviour(left_marked="tried", clears_at_each_start=True, prunes=False),
            Behaviour(left_marked="entered", clears_at_each_start=True, word_by_word=True),
            Behaviour(left_marked="pushed", clears_at_each_start=True),
            Behaviour(left_marked="entered"),
            Behaviour(left_marked="pruned"),
            Behaviour(left_marked="tried"),
            Behaviour(left_marked="entered", word_by_word=True),
        ),
    ),
    Mistake(
        "stops-at-word",
        "does not extend a word that it has found",
        "One word can be the start of another, so record it and go on.",
        (
            Behaviour(stops_at="a word that counts"),
            Behaviour(stops_at="any word"),
            # The early return may skip the unmarking too.
            Behaviour(stops_at="a word that counts", left_marked="words", clears_at_each_start=True),
            Behaviour(stops_at="a word that counts", left_marked="words"),
        ),
    ),
    Mistake(
        "qu-as-q",
        "reads the Qu face as Q",
        "That die adds two letters to a word.",
        (Behaviour(qu_as_q=True),),
    ),
    Mistake(
        "length-in-dice",
        "measures a word in dice, not letters",
        "The minimum is in letters, and Qu is two.",
        (Behaviour(measures_dice=True),),
    ),
    Mistake(
        "length-cap",
        "misses long words",
        "Take out the limit on depth. Turning back when no word starts that way keeps the search short.",
        (
            *(Behaviour(most_letters=cap) for cap in (8, *range(3, 8), *range(9, LONGEST_CAP))),
            *(Behaviour(most_dice=cap) for cap in range(3, LONGEST_CAP)),
        ),
    ),
    Mistake(
        "no-minimum",
        "gives words that are too short",
        "The list has words that are under the minimum length, so check each word's.",
        (Behaviour(shorter_by=LONGEST_CAP), Behaviour(shorter_by=1), Behaviour(shorter_by=2)),
    ),
    Mistake(
        "duplicates",
        "gives a word more than once",
        "A word may have several paths. Gather the words in a set.",
        (Behaviour(repeats=True),),
    ),
    Mistake(
        "assumes-square",
        "fails on a board that is not square",
        "Keep the numbers of rows and columns apart, wherever either is used.",
        (Behaviour(square=True),),
    ),
    Mistake(
        "keeps-state",
        "carries words over from the last board",
        "Start each board with nothing found, and leave the word list as it was.",
        (Behaviour(earlier_words="added"), Behaviour(earlier_words="withheld")),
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

Form = tuple[str, Behaviour]  # a mistake's name, and one form of it


def combined(forms: list[Form]) -> Behaviour:
    """The behaviour of a program that has all of these."""
    changes = {
        field.name: getattr(behaviour, field.name)
        for _, behaviour in forms
        for field in fields(Behaviour)
        if getattr(behaviour, field.name) != field.default
    }
    return replace(RIGHT, **changes)
