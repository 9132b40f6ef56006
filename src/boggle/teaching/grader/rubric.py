"""What each handout's marks are given for.

A line is earned whole or lost whole, by the mistakes and the failed checks that it names. Counting the boards that
pass would make the marks depend on the seed, since one mistake fails a different number of them in each set.
"""

import tomllib
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from boggle.errors import BoggleError, quote
from boggle.teaching.grader.marks import Score
from boggle.teaching.mistakes import MISTAKES
from boggle.text.files import file_name, read_text

# These lose every line of their part, so that a program earns nothing for the rules that it keeps by doing nothing.
FEW_WORDS, FEW_PATHS = "finds-words", "finds-paths"
DICTIONARY_LOOP = "dictionary-loop"  # and for this the lab gives no points at all


@dataclass(frozen=True)
class RubricLine:
    """It is lost by a failed check of its name, and by these mistakes."""

    name: str
    marks: float
    meaning: str
    mistakes: tuple[str, ...] = ()
    needs: str = FEW_WORDS


def _words(find: int, every: int) -> list[RubricLine]:
    """Any mistake that no other line names loses the second."""
    return [
        RubricLine(FEW_WORDS, find, "Finds most of the words"),
        RubricLine("every-word", every, "Gives every word that has a path, and no other", ("crash",)),
    ]


_QU = "qu-as-q", "length-in-dice"
_REPEATS = "duplicates", "keeps-state"
_SHAPES = "assumes-square", "assumes-4x4"
_FAILS = "timeout", "crash"
_SOLVER = [
    RubricLine("qu", 10, "Reads the Qu face as two letters", _QU),
    RubricLine("minimum", 5, "Leaves out words that are too short", ("no-minimum",)),
    RubricLine("no-repeats", 5, "Gives each word once, and only this board's", _REPEATS),
    RubricLine("any-shape", 5, "Works on a board of any shape", _SHAPES),
    RubricLine("finishes", 10, "Finishes every board in time, with no error", _FAILS),
]
LINES = {
    "solver": [*_words(30, 35), *_SOLVER],
    "princeton": [*_words(25, 30), *_SOLVER, RubricLine("score-of", 10, "scoreOf gives a word's points")],
    # The two lines for any dice are what the handout's A has over its B.
    "lab": [
        RubricLine(FEW_PATHS, 14, "Part 1: isOnBoard finds simple paths", needs=FEW_PATHS),
        RubricLine("every-path", 14, "Part 1: isOnBoard finds every path, and no false one", needs=FEW_PATHS),
        RubricLine("paths-any-case", 3, "Part 1: isOnBoard takes faces in any case", needs=FEW_PATHS),
        RubricLine("paths-any-dice", 7, "Part 1: isOnBoard takes any square board, and any faces", needs=FEW_PATHS),
        RubricLine("lexicon", 2, "Part 1: isInLexicon follows the latest buildLexicon", needs=FEW_PATHS),
        *_words(15, 17),
        RubricLine("words-any-case", 3, "getAllValidWords takes faces in any case"),
        RubricLine("words-any-dice", 8, "getAllValidWords takes any square board, and any faces", _SHAPES),
        RubricLine("minimum", 4, "Obeys any minimum length", ("no-minimum", "length-in-dice")),
        RubricLine("no-repeats", 2, "Gives each word once, and only this board's", _REPEATS),
        RubricLine("not-found-before", 4, "Leaves out the words that isOnBoard found, and no others"),
        RubricLine("sorted", 2, "Sorts its words"),
        RubricLine("set-up", 2, "Gives null until it has a lexicon and a board, and then uses the latest"),
        RubricLine("finishes", 3, "Finishes every board in time, with no error", _FAILS),
    ],
    # The handout's first step is worth 70, and its second brings that to 100.
    "contest": [
        *_words(20, 20),
        RubricLine("qu", 5, "Reads the Qu face as two letters", ("qu-as-q",)),
        RubricLine("no-repeats", 5, "Gives each word once", _REPEATS),
        RubricLine("finishes", 5, "Finishes every board in time, with no error", _FAILS),
        RubricLine("word-store", 5, "The store's insert, find and traverse work"),
        RubricLine("own-store", 10, "The store is the student's own"),
        RubricLine("faster", 30, "Step 2: improves on a plain binary search tree", needs="own-store"),
    ],
}
FOR_A_PERSON = {
    "lab": ["whether the searches are recursive", "the hard copy, and its signed honor code"],
    "contest": [
        "the README's defence of the store, its running times and its citations",
        "whether some other improvement earns Step 2",
        "the comments on the store and on allWords",
        "whether all the code is the student's own",
    ],
}


@dataclass(frozen=True)
class Rubric:
    weights: Mapping[tuple[str, str], float] = field(default_factory=dict)  # by handout and line, where not the default
    is_part_one: bool = False

    @classmethod
    def read(cls, path: Path | None, is_part_one: bool = False) -> "Rubric":
        """The file gives lines' marks, in a table for their handout, or above the tables for every handout."""
        if path is None:
            return cls({}, is_part_one)
        try:
            tables = tomllib.loads(read_text(path, 100_000, BoggleError))
            if not tables:
                raise BoggleError("it gives the marks of no line")
            general = {name: marks for name, marks in tables.items() if not isinstance(marks, dict)}
            weights = _weights(LINES, general)
            for handout in tables.keys() - general.keys():
                if handout.lower() not in LINES:
                    raise BoggleError(f"there is no [{handout}]; the tables are {', '.join(LINES)}")
                weights |= _weights([handout.lower()], tables[handout])
        except (tomllib.TOMLDecodeError, BoggleError, RecursionError) as error:
            raise BoggleError(f"the rubric {file_name(path)} cannot be used: {error}") from None
        return cls(weights, is_part_one)

    def scores(self, handout: str, faults: Collection[str]) -> list[Score]:
        """`faults` are the names of a program's mistakes, and of the lines whose checks it failed."""
        lines = LINES[handout]
        lost = set(faults)
        if lost.intersection(MISTAKES).difference(*(line.mistakes for line in lines)):
            lost.add("every-word")
        if FEW_WORDS in lost:
            lost.add("own-store")  # and with it Step 2
        scores = []
        for line in self._lines(handout):
            out_of = self.weights.get((handout, line.name), line.marks)
            is_lost = lost.intersection([line.name, line.needs, DICTIONARY_LOOP, *line.mistakes])
            scores.append(Score(line.name, line.meaning, 0 if is_lost else out_of, out_of))
        return scores

    def _lines(self, handout: str) -> list[RubricLine]:
        return [line for line in LINES[handout] if line.needs == FEW_PATHS or not self.is_part_one]

    def text(self, handouts: Collection[str]) -> str:
        """As a file that `read` takes."""
        lines = ["# The marks for each line. To change them, edit a copy of this file, and give it to --rubric."]
        for handout in handouts:
            scores = self.scores(handout, ())
            lines += ["", f"[{handout}]", *(f"{score.name} = {score.out_of:g}  # {score.meaning}" for score in scores)]
        return "".join(f"{line}\n" for line in lines)


def _weights(handouts: Collection[str], table: Mapping[str, object]) -> dict[tuple[str, str], float]:
    weights: dict[tuple[str, str], float] = {}
    for key, marks in table.items():
        name = key.lower().replace("_", "-")
        having = [handout for handout in handouts if any(line.name == name for line in LINES[handout])]
        if not having:
            names = dict.fromkeys(line.name for handout in handouts for line in LINES[handout])
            raise BoggleError(f"there is no line called {quote(key)}; the lines are {', '.join(names)}")
        if isinstance(marks, bool) or not isinstance(marks, int | float) or not 0 <= marks <= 10_000:
            raise BoggleError(f"{name} must be a number from 0 to 10,000")
        weights |= {(handout, name): marks for handout in having}
    return weights
