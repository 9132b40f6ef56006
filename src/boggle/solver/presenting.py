"""Changes to a solution before people see it, in a game or a puzzle."""

from collections.abc import Iterable, Mapping

from boggle.lexicon import Lexicon
from boggle.lexicon.family import is_offensive
from boggle.solver.solution import Solution


def family_friendly(solution: Solution) -> Solution:
    """The solution without the words that the family filter leaves out."""
    language = solution.board.language
    return _showing(solution, {word: word for word in solution.words if not is_offensive(word, language)})


def spelt_as_given(solution: Solution, given: Iterable[str], lexicon: Lexicon) -> Solution:
    """The solution with these words spelt as they were given, where the list has that spelling among others."""
    fold = lexicon.language.fold
    wanted = {fold(word): lexicon.spelling(word) for word in given if word in lexicon}
    return _showing(solution, {wanted.get(fold(word), word): word for word in solution.words})


def _showing(solution: Solution, shown: Mapping[str, str]) -> Solution:
    """The solution with only the words that are the mapping's values, each spelt as its key."""
    words = sorted(shown)
    points = {word: solution.points[shown[word]] for word in words}
    paths = {word: solution.paths[shown[word]] for word in words}
    return Solution(solution.board, sum(points.values()), words, points, paths)
