"""The method of `kernel/proof`, plainly and slowly.

The kernel keeps these candidates or fewer, unless it is so short of memory that it halves a class down to one board.
It keeps such a board without bounding it.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator

from boggle.workshop.proof.problem import BoardClass, Problem

UNUSED = "."

# A pattern has a symbol, or UNUSED, for each cell. A board gets the points of each pattern that it matches.
Terms = Counter[str]


def terms_of(problem: Problem, boards: BoardClass) -> Terms:
    """Each word's points, for each way to lay it on the class's cells.

    A board gets a word twice if it has it in two places, so its terms never add up to less than its score.
    """

    def patterns(word: str, path: tuple[int, ...]) -> Iterator[str]:
        if len(path) == len(word):
            yield "".join(word[path.index(cell)] if cell in path else UNUSED for cell in range(problem.cells))
            return
        for cell in problem.neighbours[path[-1]] if path else range(problem.cells):
            if cell not in path and word[len(path)] in boards[cell]:
                yield from patterns(word, (*path, cell))

    terms = Terms()
    for word in problem.words:
        terms.update(dict.fromkeys(patterns(word, ()), problem.points_of(word)))
    return terms


def bound(terms: Terms) -> int:
    """No board gets more: it has the terms that leave the first cell alone, and those of just one face there."""
    if set(terms) <= {""}:
        return terms.total()
    by_face = _by_first_cell(terms)
    without_cell = by_face.pop(UNUSED, Terms())
    return bound(without_cell) + max(map(bound, by_face.values()), default=0)


def candidates(terms: Terms, boards: BoardClass, goal: int) -> Iterator[str]:
    """The boards of the class whose terms add up to the goal. No other board scores that much."""
    if bound(terms) < goal:
        return
    if not boards:
        yield ""
        return
    by_face = _by_first_cell(terms)
    for face in boards[0]:
        for rest in candidates(by_face[UNUSED] + by_face[face], boards[1:], goal):
            yield face + rest


def _by_first_cell(terms: Terms) -> defaultdict[str, Terms]:
    """The terms without their first cell, by what they had on it."""
    groups: defaultdict[str, Terms] = defaultdict(Terms)
    for pattern, points in terms.items():
        groups[pattern[0]][pattern[1:]] += points
    return groups
