"""What the contest's self-check asks of a OnePlayer and its word store, with the answers."""

import zlib
from collections.abc import Callable, Iterator, Sequence

from boggle.board import Board
from boggle.board.faces import QU
from boggle.compat.contest import RULES, roll
from boggle.compat.java_random import JavaRandom
from boggle.lexicon import Lexicon
from boggle.solver import Solver
from boggle.teaching.grader.handouts.contest import LONGEST_ASKED
from boggle.teaching.reference_solver import ReferenceSolver, SearchSettings
from boggle.teaching.starters.checks import CheckList, Line, answers_field, mistake_lines
from boggle.text.language import AS_WRITTEN

_SECONDS = 120  # a plain tree in Python, on a slow and busy laptop
_SEEDS_TRIED = 300
_LONG_PATH = 0, 1, 2, 3, 4, 9, 8, 7, 6, 5, 10, 11, 12, 13, 14, 19, 18, 17  # out of reach without pruning
# Seed 0 catches most mistakes. The others show only on a board that has a word like one of these.
_RARE_WORDS: list[Callable[[str], bool]] = [
    lambda word: QU in word and len(word) <= LONGEST_ASKED,
    lambda word: QU in word and len(word) == RULES.min_length,
    lambda word: len(word) == LONGEST_ASKED,
    lambda word: QU in word and len(word) == LONGEST_ASKED,
]


def contest_checks(words: Sequence[str]) -> str:
    """The text of self-check.txt, for the words in the order of their file."""
    boards = _boards(words)
    reference = ReferenceSolver(sorted(words), RULES.min_length)
    keys = [(seed, *_key(reference, board)) for seed, board in boards.items()]

    def words_given(settings: SearchSettings) -> Iterator[list[str]]:
        for (*_, longer), board in zip(keys, boards.values(), strict=True):
            yield [word.upper() for word in reference.answers(board, settings) if _is_judged(word.upper(), longer)]

    checks = CheckList()
    unchanged = "unchanged", zlib.crc32(" ".join(words).encode())
    checks.add("What you were given", "american-english is as it was", [unchanged], "Put the first one back.")
    part = "Your data structure"
    checks.add(part, "find knows what insert added, and nothing else", [("store", "find")])
    checks.add(part, "traverse gives each word once", [("store", "traverse")])
    checks.add(part, "it is your own", [("store", "own")], "The handout asks you to write the structure yourself.")

    part = "Step 1: OnePlayer works"
    steps: list[Line] = [*(("words", *key) for key in keys), *mistake_lines(words_given)]
    advice = (
        f"Every word of {RULES.min_length} to {LONGEST_ASKED} letters must be found. Follow this one in a debugger."
    )
    checks.add(part, f"it finds the words for the seeds {', '.join(map(str, boards))}", steps, advice, _SECONDS)
    points = " ".join(str(RULES.points(length)) for length in range(LONGEST_ASKED + 1))
    steps = [("form", seed, faces, points) for seed, faces, *_ in keys]
    checks.add(part, "it prints the seed's board, the points and the time", steps, "", _SECONDS)

    advice = (
        "Finish step 1 first. Words in order turn a plain binary search tree into one long branch, so step 2 needs "
        "a structure that stays quick whatever their order, or a search that is quick with no limit of 8 letters."
    )
    title = "it finds very long words, or is as quick on a dictionary in alphabetical order"
    long_word = "".join(boards[0].faces[cell] for cell in _LONG_PATH)
    checks.add("Step 2: better than a plain tree", title, [("faster", *keys[0], long_word)], advice, 4 * _SECONDS)
    advice = "Write one that says which data structure you used and why, which step you reached, and what you cite."
    checks.add("Handing in", "you have written a README.txt", [("written", "README.txt")], advice)
    return checks.text()


def _boards(words: Sequence[str]) -> dict[int, Board]:
    """A few seeds and their boards. Each takes a student's first program some seconds."""
    solver = Solver(Lexicon(words, language=AS_WRITTEN), RULES)
    boards = [roll(JavaRandom(seed)) for seed in range(_SEEDS_TRIED)]
    found = [solver.solve(board).words for board in boards]
    seeds = [0]
    for is_rare in _RARE_WORDS:
        seeds += [seed for seed in (*seeds, *range(_SEEDS_TRIED)) if any(map(is_rare, found[seed]))][:1]
    return {seed: boards[seed] for seed in sorted(seeds)}


def _key(reference: ReferenceSolver, board: Board) -> tuple[str, str, str]:
    """The faces, the words that must be found, and the longer ones that may be."""
    finds = [(word.upper(), path) for word, path in reference.finds(board)]
    return (
        " ".join(map(str.capitalize, board.faces)),
        answers_field(find for find in finds if len(find[0]) <= LONGEST_ASKED),
        " ".join(word for word, _ in finds if len(word) > LONGEST_ASKED),
    )


def _is_judged(word: str, longer: str) -> bool:
    return len(word) >= RULES.min_length and word not in longer.split()
