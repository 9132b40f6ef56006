"""Princeton's class. A submission has solver.py too."""

from solver import prefixes_of, solve


class BoggleSolver:
    def __init__(self, dictionary):
        self.words, self.prefixes = set(dictionary), prefixes_of(dictionary)

    def getAllValidWords(self, board):
        rows = [[board.getLetter(r, c).replace("Q", "QU") for c in range(board.cols())] for r in range(board.rows())]
        return solve(rows, self.words, self.prefixes)

    def scoreOf(self, word):
        return (0, 0, 0, 1, 1, 2, 3, 5, 11)[min(len(word), 8)] * (word in self.words)
