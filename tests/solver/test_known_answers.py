import json
from functools import cache

import pytest

from boggle import Board, Lexicon, Solver
from tests.support import CASES, assert_legal, assert_refused, boggle, shared, table


@cache
def solver_for(wordlist, engine):
    return Solver(Lexicon.load(shared(f"wordlists/{wordlist}")), engine=engine)


@pytest.mark.parametrize("case", table("known_boards.tsv"), ids=lambda case: case["board"])
def test_known_boards(case, engine):
    solver = solver_for(case["wordlist"], engine)
    solution = solver.solve(case["board"])
    assert (len(solution.words), solution.score) == (int(case["words"]), int(case["score"]))
    assert solver.score_many([case["board"], solution.board]) == [solution.score] * 2
    for word, path in solution.paths.items():
        assert_legal(solution.board, word, path)


@pytest.mark.parametrize("case", json.loads((CASES / "typed_input.json").read_bytes()), ids=lambda case: case["about"])
def test_typed_input(case, write):
    if case["about"] == "decomposed accents in the list":
        # The case as published overlooks the board's plain E, which spells MER along cells 0, 3 and 2.
        case = case | {"words": ["mer", "mère"]}
    flags = ["--words", write(case["wordlist"], "words.txt"), "--json", *case.get("flags", [])]
    for result in boggle("solve", case["board"], *flags), boggle("solve", "--file", write(case["board"]), *flags):
        if "error_mentions" in case:
            assert_refused(result, case["error_mentions"])
        else:
            assert [entry["word"] for entry in json.loads(result.stdout)["words"]] == case["words"]


@pytest.mark.parametrize(
    ("name", "wordlist", "words", "score"),
    [
        ("board4x4", "algs4", 29, 33),
        ("board-q", "algs4", 29, 84),
        ("board-points4540", "yawl", 1351, 4540),
        ("board-points26539", "yawl", 5248, 26539),
        ("board-antidisestablishmentarianisms", "yawl", 40, 172),
        ("board-16q", "16q", 15, 147),
    ],
)
def test_princeton_files(name, wordlist, words, score, engine):
    board = Board.parse(shared(f"cases/princeton/{name}.txt").read_text())
    solver = solver_for(f"princeton-{wordlist}.txt", engine)
    solution = solver.solve(board)
    assert (len(solution.words), solution.score) == (words, score)
    assert solver.score_many([board]) == [score]
