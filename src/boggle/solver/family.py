"""Applies the family filter to a solution, for games and for puzzles."""

from boggle.lexicon.family import is_offensive
from boggle.solver.solution import Solution


def family_friendly(solution: Solution) -> Solution:
    """The solution without the words that the family filter leaves out."""
    words = [word for word in solution.words if not is_offensive(word, solution.board.language)]
    points = {word: solution.points[word] for word in words}
    paths = {word: solution.paths[word] for word in words}
    return Solution(solution.board, sum(points.values()), words, points, paths)
