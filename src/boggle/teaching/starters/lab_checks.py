"""What the lab's self-check asks of a BogglePlayer, with the answers."""

from collections.abc import Iterator, Sequence
from math import isqrt

from boggle.board import Board
from boggle.board.dice import DiceSet
from boggle.lexicon import Lexicon
from boggle.rules import Rules
from boggle.solver import find_path
from boggle.teaching.cases import Case, for_players_of_one_size, make_cases
from boggle.teaching.grader.handouts.dictionary_loop import LOOP_BOARD, loop_lists
from boggle.teaching.mistakes import MISTAKES
from boggle.teaching.reference_solver import ReferenceSolver, SearchSettings
from boggle.teaching.starters.checks import SECONDS, CheckList, Line, answers_field, mistake_lines, path_field
from boggle.text.language import AS_WRITTEN

_GIVEN, _PART_1, _PART_2 = "What you were given", "Part 1: isOnBoard", "Part 2: getAllValidWords"
_MOST_PROBES = 40  # of each kind, on one board
_NEARLY = {
    SearchSettings(forbidden="nothing"): "the word would need a die twice",
    SearchSettings(edges="flat"): "the word would run off the edge of the board",
    SearchSettings(edges="torus"): "the word would run off the edge of the board",
}
_FEW = "a act as at cast cat cats dog dogs go god quit quite sing singer tie ties ton"
_CATS, _DOGS, _QUIT, _SINGER = "c a t s", "d o g s", "Qu I T e", "SIN g er Ties"
_DEBUG = "Follow this call in a debugger, or by hand."
_START_AFRESH = "Whatever you remember about a board must start afresh in setBoard."


def lab_checks(words: Sequence[str]) -> str:
    """The text of self-check.txt."""
    rules = Rules.named("lab")
    made = make_cases(Lexicon(words, language=AS_WRITTEN), rules, DiceSet.load(rules.dice), seed=0, family=False)
    cases = for_players_of_one_size([case for case in made.cases if case.is_square])
    traps = [case for case in cases if case.name.startswith(tuple(MISTAKES))]
    others = [case for case in cases if case not in traps]
    reference = ReferenceSolver(made.words, rules.min_length)
    checks = CheckList()
    listed = [("listed", word) for word in ("cat", "ca", "cats", "dog")]
    steps = [("player", 4), ("lexicon", "cat ant"), *listed, ("lexicon", "dog"), *listed]
    checks.add(_GIVEN, "buildLexicon and isInLexicon still work", steps)
    _add_part_1(checks, reference, traps + others)
    _add_part_2(checks, reference, traps, others)
    return checks.text()


def _add_part_1(checks: CheckList, reference: ReferenceSolver, cases: list[Case]) -> None:
    def add(title: str, advice: str, *boards: tuple[str, str]) -> None:
        steps: list[Line] = []
        for faces, words in boards:
            steps += [_player(_board(faces)), ("lexicon", _FEW), *_paths(_board(faces), faces, words.split())]
        checks.add(_PART_1, title, steps, advice)

    nine = "c a t x o s d g n"
    add("finds a word along a row", "Return the locations of its dice, first letter first.", (nine, "cat"))
    turns = "ao oa oc co ot to ox xo os so od do og go on no dogs coast"
    add("moves in all eight directions", MISTAKES["no-diagonals"].advice, (nine, turns))
    add("does not need the lexicon", "Any string may be on the board.", (nine, "c xdg tacxosngd"))
    add("tells what is on the board from what is not", "", (nine, "zoo cab cot cats tact coco txd ct cd sd nc"))
    # From the one S, each of these words needs the two As in its own order, so one of them is tried second.
    forks = ("a a b x a x x x x", "aaab baaa aaab"), ("s a b a x x c x x", "saab saac")
    add("backs up from a dead end", MISTAKES["never-unmarks"].advice, *forks)
    add(
        "takes any faces, in either case",
        "A die gives all of its letters or none of them.",
        (_QUIT, "quit quite qit uit q tiq"),
        (_SINGER, "singer sing tiesing ersin si sine ing"),
        ("q", "q qu qq"),
    )
    steps: list[Line] = [("dictionary", " ".join(reference.words))]
    for case in cases:
        probes = dict.fromkeys(sorted(reference.answers(case.board), key=len)[-_MOST_PROBES:], "")
        for settings, reason in _NEARLY.items():
            nearly = sorted(set(reference.answers(case.board, settings)) - set(reference.answers(case.board)))
            probes |= dict.fromkeys(nearly[:_MOST_PROBES], reason)
        steps += [_player(case.board), ("lexicon",), _set(case.board)]
        steps += [_path(case.board, word, reason) for word, reason in probes.items()]
    checks.add(_PART_1, f"is right on {len(cases)} boards of all sizes", steps, _DEBUG)


def _add_part_2(checks: CheckList, reference: ReferenceSolver, traps: list[Case], others: list[Case]) -> None:
    def add(title: str, advice: str, *steps: Line) -> None:
        checks.add(_PART_2, title, [("player", 2), ("lexicon", _FEW), *steps], advice)

    def words(faces: str, minimum: int = 3, lexicon: str = _FEW, without: str = "") -> Line:
        left = sorted(set(lexicon.split()) - set(without.split()))
        return _words(ReferenceSolver(left, minimum), _board(faces))

    def solved(faces: str, minimum: int = 3) -> tuple[Line, Line]:
        return ("board", faces), words(faces, minimum)

    def each(cases: list[Case]) -> Iterator[Line]:
        yield "dictionary", " ".join(reference.words)
        for case in cases:
            yield from (_player(case.board), ("lexicon",))
            for board in filter(None, (case.before, case.board)):
                yield from (_set(board), _words(reference, board))

    def words_given(settings: SearchSettings) -> Iterator[list[str]]:
        for case in traps:
            if case.before:
                yield reference.answers(case.before, settings)
            yield reference.answers(case.board, settings, case.before)

    # This comes first, since it alone can name a mistake, and only a part's first failure is explained.
    steps = [*each(traps), *mistake_lines(words_given)]
    checks.add(_PART_2, f"finds just the right words on {len(traps)} small boards", steps, _DEBUG)
    add("obeys any minimum length", "", *(step for minimum in (4, 1, 2, 5) for step in solved(_CATS, minimum)))
    add("takes any faces, in either case", "A die gives all of its letters.", *solved(_QUIT, 4), *solved(_SINGER))
    rest = words(_CATS, without="cat act")
    found_first = *_paths(_board(_CATS), _CATS, ["cat", "dog", "act"]), ("listed", "cat"), rest, rest
    add(
        "leaves out the words that isOnBoard found",
        "Have isOnBoard remember each word that it finds, and change nothing else.",
        *found_first,
    )
    add("starts afresh on a new board", _START_AFRESH, *found_first, *solved(_DOGS), *solved("s t a c"))
    again = ("lexicon", "sat scat"), words(_CATS, lexicon="sat scat")
    add("uses the latest lexicon", "buildLexicon replaces the earlier words.", *solved(_CATS), *again)
    steps = [("player", 2), ("unready", "before buildLexicon and setBoard"), ("board", _CATS)]
    steps += [("unready", "before buildLexicon"), ("player", 2), ("lexicon", _FEW), ("unready", "before setBoard")]
    checks.add(_PART_2, "gives no list until the lexicon and the board are set", steps)
    steps = [("player", 2), ("lexicon", _FEW), *solved(_CATS), _loop_step()]
    advice = "The handout gives no points for trying each word in turn. Search from the board, die by die."
    checks.add(_PART_2, "does not try each word of the lexicon in turn", steps, advice, 6 * SECONDS)
    checks.add(_PART_2, "is right and quick on larger boards", each(others), _DEBUG)


def _loop_step() -> Line:
    """The board and two of the lexicons by which the grader catches a loop over the lexicon."""
    lists = loop_lists()
    return "loop", LOOP_BOARD.replace("/", " "), " ".join(lists.late), " ".join(lists.early)


def _board(faces: str) -> Board:
    each = faces.lower().split()
    return Board.from_faces(each, isqrt(len(each)), AS_WRITTEN)


def _player(board: Board) -> Line:
    return "player", board.size[0]


def _set(board: Board) -> Line:
    return "board", " ".join(board.faces)


def _paths(board: Board, faces: str, words: list[str]) -> list[Line]:
    return [("board", faces), *(_path(board, word) for word in words)]


def _path(board: Board, word: str, reason: str = "") -> Line:
    reason = reason or "no path spells it, with each die touching the last and none used twice"
    path = find_path(board, word)
    return "path", word, path_field(path or ()), "" if path else reason


def _words(reference: ReferenceSolver, board: Board) -> Line:
    return "words", reference.min_length, answers_field(reference.finds(board))
