"""Solvers as students write them. They share no code with the grader's idea of each mistake."""

from pathlib import Path

HERE = Path(__file__).parent

BOUNDS = "0 <= r < rows and 0 <= c < cols"
ORDER = "[(dr, dc) for dr in (-1, 0, 1) for dc in (-1, 0, 1) if dr or dc]"
UNMARK = "        seen[r][c] = False\n"
PRUNE = "        if word not in prefixes:\n            return\n"
MARK = "        seen[r][c] = True\n"
RECORD = "            found.append(word)\n"
FRESH_MARKS = "            seen = [[False] * cols for _ in range(rows)]\n"
STEP = "visit(r + dr, c + dc,"
SIDES_FIRST = "[(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)]"
GUARD = f"        if not ({BOUNDS}) or seen[r][c]:\n            return\n"
OFF_BOARD = f"        if not ({BOUNDS}):\n            return\n"
USED = "        if seen[r][c]:\n            return\n"
ADD = "        word = before + board[r][c]\n"
FREE = "0 <= r + dr < rows and 0 <= c + dc < cols and not seen[r + dr][c + dc]"
TEST = "        if word in words and len(word) >= 3:\n" + RECORD
LATE_TEST = TEST.replace("(word)", "(before)").replace("word in", "before in")
WITH_A_STACK = """\
            stack, pushed = [(r, c, board[r][c])], {(r, c)}
            while stack:
                y, x, word = stack.pop()
                found += [word] * (word in words and len(word) >= 3)
                for to in [(y + dr, x + dc) for dr, dc in STEPS if word in prefixes]:
                    if to not in pushed and 0 <= to[0] < rows and 0 <= to[1] < cols:
                        pushed.add(to)
                        stack.append((*to, word + board[to[0]][to[1]]))
"""

# For each mistake, ways to make it in solver.py. Each is pairs of old text and new.
PYTHON_MISTAKES = {
    "wraps-edges": [
        [BOUNDS, "-rows <= r < rows and -cols <= c < cols"],
        [BOUNDS, "0 <= r < rows and -cols <= c < cols"],
        [STEP, "visit((r + dr) % rows, (c + dc) % cols,"],
        [STEP, "visit(*divmod((r + dr) * cols + c + dc, cols),"],
    ],
    "reuses-dice": [
        [MARK, ""],
        [MARK, "", " if dr or dc", ""],
        [MARK, "        seen[r][c] = dice > 1\n"],
    ],
    "no-diagonals": [[ORDER, "[(0, 1), (1, 0), (0, -1), (-1, 0)]"]],
    "never-unmarks": [
        [UNMARK, ""],
        [UNMARK, "", FRESH_MARKS, ""],
        [PRUNE + MARK, MARK + PRUNE],
        [UNMARK, "", PRUNE + MARK, MARK + PRUNE, ORDER, "[(dr, dc) for dc in (1, 0, -1) for dr in (-1, 0, 1)]"],
        [UNMARK, "", ORDER, SIDES_FIRST],
        ['            visit(r, c, "", 1)\n', WITH_A_STACK],
    ],
    "stops-at-word": [
        [RECORD, RECORD + "            seen[r][c] = False\n            return\n"],
        [RECORD, RECORD + "            return\n", ORDER, SIDES_FIRST],
    ],
    "qu-as-q": [["board[r][c]\n", "board[r][c][0]\n"]],
    "length-in-dice": [["len(word) >= 3", "dice >= 3"]],
    "misses-full-board": [
        ["if word not in prefixes", "if dice >= rows * cols or word not in prefixes"],
        ["if word not in prefixes", "if len(word) >= rows * cols or word not in prefixes"],
        ["if word not in prefixes", "if len(word) > rows * cols or word not in prefixes"],
        ["if word in words and", "if not all(map(all, seen)) and word in words and"],
    ],
    "checks-late": [
        [TEST, "", ADD, LATE_TEST + ADD],
        [TEST, "", ADD, LATE_TEST + ADD, "if word not in prefixes", "if before and before not in prefixes"],
        [TEST, LATE_TEST],
        [TEST, "", GUARD, OFF_BOARD, MARK, LATE_TEST + USED + MARK],
        [TEST, "", GUARD, OFF_BOARD, MARK, LATE_TEST + USED + MARK, " if dr or dc", ""],
        [TEST, "", GUARD, f"        if {BOUNDS} and seen[r][c]:\n            return\n" + LATE_TEST + OFF_BOARD],
        # It records a word on the way to a free neighbour, which gives the same words as the first.
        [TEST, "", STEP, f"found.extend([word] * (word in words and len(word) >= 3 and {FREE}))\n            {STEP}"],
    ],
    "length-cap": [
        ["if word not in prefixes", f"if {cap} or word not in prefixes"]
        for cap in ("len(word) > 8", "dice > 16", "dice > 14", "len(word) > 5")
    ],
    "no-minimum": [[" and len(word) >= 3", ""], ["len(word) >= 3", "len(word) >= 2"]],
    "duplicates": [["sorted(set(found))", "found"]],
    "assumes-square": [
        ["len(board), len(board[0])", "len(board), len(board)"],
        ["len(board), len(board[0])", "len(board[0]), len(board)"],
        [BOUNDS, "0 <= r < rows and 0 <= c < min(rows, cols)"],
    ],
    "other": [
        ["sorted(set(found))", "[word for word in set(found) if word[0] != 's']"],
        ["sorted(set(found))", "[]"],
        ["sorted(set(found))", "sorted(set(found))[1:]"],
        ["len(word) >= 3", "len(word) > 3"],
        ["if dr or dc", "if (dr or dc) and (dr, dc) != (1, -1)"],
        ["for r in range(rows)", "for r in range(rows - 1)"],
        ["if word in words and", "if"],
    ],
}


def source(name, *changes):
    """The solver's text, with each old text replaced by the new one after it."""
    text = (HERE / name).read_text(encoding="utf-8")
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        assert old in text, old
        text = text.replace(old, new)
    return text
