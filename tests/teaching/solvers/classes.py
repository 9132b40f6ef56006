"""The three handouts' classes. A submission has one of them, and solver.py."""

import random

from solver import prefixes_of, solve


class BogglePlayer:
    def build_lexicon(self, words):
        self.words, self.prefixes = words, prefixes_of(words)

    def is_in_lexicon(self, word):
        return word in self.words

    def set_board(self, faces):
        self.faces, self.side, self.claimed = [face.lower() for face in faces], int(len(faces) ** 0.5), set()

    def is_on_board(self, word, path=()):
        if not word:
            self.claimed.add("".join(self.faces[cell] for cell in path))
            return list(path)
        for cell, face in enumerate(self.faces):
            steps = zip(divmod(cell, self.side), divmod(path[-1] if path else cell, self.side), strict=True)
            may_follow = cell not in path and all(abs(to - at) < 2 for to, at in steps)
            if may_follow and word.startswith(face) and (whole := self.is_on_board(word[len(face) :], (*path, cell))):
                return whole
        return None

    def get_all_valid_words(self, shortest):
        rows = [self.faces[start : start + self.side] for start in range(0, len(self.faces), self.side)]
        words = solve(rows, self.words, self.prefixes)
        return [word for word in words if word not in self.claimed and len(word) >= shortest]


class BoggleSolver:
    def __init__(self, dictionary):
        self.words, self.prefixes = set(dictionary), prefixes_of(dictionary)

    def getAllValidWords(self, board):
        rows = [[board.getLetter(r, c).replace("Q", "QU") for c in range(board.cols())] for r in range(board.rows())]
        return solve(rows, self.words, self.prefixes)

    def scoreOf(self, word):
        return (0, 0, 0, 1, 1, 2, 3, 5, 11)[min(len(word), 8)] * (word in self.words)


class Words(set):
    insert = set.add
    find = set.__contains__

    def traverse(self):
        return sorted(self)


class Board:
    def __init__(self, seed):
        with open("american-english") as file:
            self.words = Words(file.read().split())
        chance = random.Random(seed)
        self.rows = [chance.choices([*"aeeiorstnlcd", "qu"], k=5) for _ in range(5)]

    def allWords(self):
        return solve(self.rows, self.words, prefixes_of(self.words))

    def __str__(self):
        return "\n".join(" ".join(row).title() for row in self.rows)
