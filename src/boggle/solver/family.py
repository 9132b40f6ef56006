"""Applies the family filter to a solution, for games and for puzzles."""

from boggle.lexicon.family import is_offensive
from boggle.solver.solution import Solution


def family_friendly(solution: Solution) -> Solution:
    words = [word for word in solution.words if not is_offensive(word, solution.board.language)]
    points, paths = {word: solution.points[word] for word in words}, {word: solution.paths[word] for word in words}
    return Solution(solution.board, sum(points.values()), words, points, paths)
