"""Surveys rolled boards by solving each, for when an engine has no quicker way."""

from collections import Counter
from collections.abc import Iterable

from boggle.lexicon import Lexicon
from boggle.solver.engine import Survey
from boggle.solver.solution import Solution


def survey_of(solutions: Iterable[Solution], indexes: range, lexicon: Lexicon) -> Survey:
    """What the solutions come to. They are those of the boards with these indexes."""
    by_word: Counter[str] = Counter()
    scores = []
    empty = 0
    for solution in solutions:
        by_word.update(solution.words)
        scores.append(solution.score)
        empty += not solution.words
    counts = [by_word.get(word, 0) for word in lexicon]
    return Survey(dict(Counter(scores)), empty, indexes[scores.index(max(scores))], counts)
