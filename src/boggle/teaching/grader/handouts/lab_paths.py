"""The lab's first part: whether isOnBoard gives a word's path, and isInLexicon knows the words."""

from collections.abc import Iterator, Sequence
from functools import cache, partial
from itertools import pairwise
from random import Random

from boggle.board import Board
from boggle.teaching.grader.handouts.classes import NULL
from boggle.teaching.grader.handouts.lab_bench import LAST_WORD, MINIMUM, PLAIN, SPELLINGS, WITH_QU, Bench
from boggle.teaching.grader.programs import Check
from boggle.teaching.grader.rubric import FEW_PATHS
from boggle.teaching.reference_solver import ReferenceSolver

_SIMPLE_PATHS, _NO_PATHS = "abc efg fgk jkl bfj gkj", "akc fpb zyx gmd"
_FEW_LETTERS = "a b a c/b c a b/a a d c/c b a b"
# Each has words that are on its board, or words that a mistake would find there.
_HARDER = {
    "diagonals": (PLAIN, "afk dgj mjg pkf bgl ife"),
    "edges": (PLAIN, "abcd dhlp ponm miea cde hij fed dab mab amn pab bcn dei apo hef ale lmn"),
    "each-die-once": (PLAIN, "aba fgf abfa abb aab fgkjf efbae bfgf"),
    "long-words": (PLAIN, "abcdhgfei abcdhgfeijklponm mieabfjnokgcdhlp"),
    "qu": (WITH_QU, "qugh equg abqu qug eqg aqk qubc"),
}


def path_checks(bench: Bench) -> list[Check]:
    harder = _HARDER | {"backing-up": (_FEW_LETTERS, " ".join(_strings_of("abcd")))}
    every_path = [
        Check(f"isOnBoard-{name}", "every-path", partial(_problem, bench, *probes)) for name, probes in harder.items()
    ]
    return [
        Check("isOnBoard", FEW_PATHS, partial(_simple_paths, bench)),
        *every_path,
        Check("isOnBoard-any-string", "every-path", partial(_without_the_lexicon, bench)),
        Check("isOnBoard-any-case", "paths-any-case", partial(_any_case, bench)),
        Check("isOnBoard-any-dice", "paths-any-dice", partial(_any_dice, bench)),
        Check("isInLexicon", "lexicon", partial(_lexicon, bench)),
        Check("isInLexicon-after-isOnBoard", "lexicon", partial(_lexicon_is_left_whole, bench)),
    ]


@cache
def _strings_of(letters: str) -> list[str]:
    """On a board of few letters, most of these have false starts, and some have nothing else."""
    chance = Random(0)
    return list(dict.fromkeys("".join(chance.choices(letters, k=chance.randint(3, 7))) for _ in range(150)))


def _faults(
    bench: Bench, layout: str, text: str, spelling: str | None = None, lexicon: str | None = None
) -> Iterator[str | None]:
    """For each word, what is wrong with the reply. Unless there is another `lexicon`, it has all of them."""
    board, words = bench.board(layout), bench.words(text)
    start = bench.start(board, spelling=spelling)
    script = [*start, *(f"call isOnBoard {word}" for word in words)]
    ran, replies = bench.program.ask(script, {"words": bench.words(lexicon or text)})
    paths = dict(ReferenceSolver(words, MINIMUM).finds(board))
    for number, word in enumerate(words, len(start)):
        call = f'on {bench.shown(board, spelling)}, isOnBoard("{word}")'
        if number >= len(replies):
            yield f"{call if len(replies) >= len(start) else 'setting it up'} failed: {ran.failure}"
        elif fault := _fault_in(replies[number], board, word, paths.get(word)):
            yield f"{call} gave {' '.join(replies[number][:40])[:200] or 'an empty list'}, but {fault}"
        else:
            yield None


def _problem(bench: Bench, layout: str, text: str, spelling: str | None = None) -> str | None:
    return next(filter(None, _faults(bench, layout, text, spelling)), None)


def _simple_paths(bench: Bench) -> str | None:
    """Half of each kind will do, but always or never giving null will not."""
    for text in _SIMPLE_PATHS, _NO_PATHS:
        faults = list(filter(None, _faults(bench, PLAIN, text)))
        if len(faults) > len(text.split()) / 2:
            return faults[0]
    return None


def _without_the_lexicon(bench: Bench) -> str | None:
    fault = next(_faults(bench, PLAIN, "abc", lexicon="xyz"))
    return fault and f"{fault}; the lexicon plays no part"


def _any_case(bench: Bench) -> str | None:
    """A word that it finds in one case, it must find in all."""
    faults = {spelling: list(_faults(bench, WITH_QU, "abc equg", spelling)) for spelling in SPELLINGS}
    for own in faults.values():
        for number, fault in enumerate(own):
            if fault and not all(other[number] for other in faults.values()):
                return f"{fault}; faces may come in any case"
    return None


def _any_dice(bench: Bench) -> str | None:
    return next(filter(None, (_problem(bench, *probes) for probes in bench.any_dice())), None)


def _lexicon(bench: Bench) -> str | None:
    first, second = bench.words("abcd abcde mnop zyx"), bench.words("mnop efgh")
    probes = [*first, *bench.words("abc abcdef efgh")]
    calls = [f"call isInLexicon {word}" for word in probes]
    script = [f"player {MINIMUM} 4", "lexicon first", *calls, "lexicon second", *calls]
    ran, replies = bench.program.ask(script, {"first": first, "second": second})
    rounds = [(first, "", replies[2:]), (second, ", which replaces the first", replies[3 + len(calls) :])]
    for lexicon, aside, answers in rounds:
        for word, reply in zip(probes, answers, strict=False):
            if (given := " ".join(reply).lower()[:40]) != str(word in lexicon).lower():
                return f'after buildLexicon of {", ".join(lexicon)}{aside}, isInLexicon("{word}") gave {given}'
    return ran.failure or None


def _lexicon_is_left_whole(bench: Bench) -> str | None:
    """Any failure, and an isInLexicon that is wrong from the start, are for the other checks."""
    (word,) = bench.words("abcd")
    is_listed = f"call isInLexicon {word}"
    script = [*bench.start(bench.board(PLAIN)), is_listed, f"call isOnBoard {word}", is_listed]
    ran, replies = bench.program.ask(script, {"words": [word, LAST_WORD]})
    if ran.failure or replies[-1] == replies[-3]:
        return None
    return f'after isOnBoard("{word}"), isInLexicon("{word}") gave {" ".join(replies[-1]).lower()[:40]}'


def _fault_in(reply: list[str], board: Board, word: str, path: Sequence[int] | None) -> str | None:
    if reply == NULL:
        return None if path is None else f"{' '.join(map(str, path))} spells it"
    fault = fault_in_path(reply, board, word)
    return fault if path else f"it must give null{f': {fault}' if reply else ''}"


def fault_in_path(reply: Sequence[str], board: Board, word: str) -> str | None:
    """Why the dice that isOnBoard gave are no path of the word, or None if they are one."""
    if not all(cell.isdecimal() and int(cell) < len(board.faces) for cell in reply):
        return f"the dice are numbered from 0 to {len(board.faces) - 1}"
    path = [int(cell) for cell in reply]
    letters = "".join(board.faces[cell] for cell in path)
    if letters != word:
        return f'that spells "{letters[:40]}"'
    if len(set(path)) < len(path):
        return f"that uses die {max(path, key=path.count)} twice"
    apart = [(before, after) for before, after in pairwise(path) if after not in board.neighbours(before)]
    return "dice {} and {} do not touch".format(*apart[0]) if apart else None
