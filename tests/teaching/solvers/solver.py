import sys

STEPS = [(dr, dc) for dr in (-1, 0, 1) for dc in (-1, 0, 1) if dr or dc]


def prefixes_of(words):
    return {word[:end] for word in words for end in range(1, len(word) + 1)}


def solve(board, words, prefixes):
    rows, cols = len(board), len(board[0])
    found = []
    seen = [[False] * cols for _ in range(rows)]

    def visit(r, c, before, dice):
        if not (0 <= r < rows and 0 <= c < cols) or seen[r][c]:
            return
        word = before + board[r][c]
        if word not in prefixes:
            return
        seen[r][c] = True
        if word in words and len(word) >= 3:
            found.append(word)
        for dr, dc in STEPS:
            visit(r + dr, c + dc, word, dice + 1)
        seen[r][c] = False

    for r in range(rows):
        for c in range(cols):
            seen = [[False] * cols for _ in range(rows)]
            visit(r, c, "", 1)
    return sorted(set(found))


if __name__ == "__main__":
    with open(sys.argv[1]) as board_file, open(sys.argv[2]) as word_file:
        board = [line.split() for line in board_file][1:]
        words = set(word_file.read().split())
    for word in solve(board, words, prefixes_of(words)):
        print(word)
