"""The only door to the search engines."""

from boggle.solver.checking import Fault, WordCheck, judge
from boggle.solver.engines import default_engine
from boggle.solver.solution import Solution
from boggle.solver.solver import Solver, trace

__all__ = ["Fault", "Solution", "Solver", "WordCheck", "default_engine", "judge", "trace"]
