"""The lab's second part: what it asks of getAllValidWords, besides the cases' words.

The words here run along rows and columns, none starts another, and most are over the minimum.
So a mistake in the search, which has lost its own marks, seldom fails these checks as well.
"""

from functools import partial

from boggle.teaching.grader.handouts.classes import NULL
from boggle.teaching.grader.handouts.lab_bench import LAST_WORD, MINIMUM, PLAIN, SPELLINGS, WITH_QU, Bench, difference
from boggle.teaching.grader.programs import Check

# The minimum that a player is made with, the one that it is then asked for, and a lexicon.
_MINIMUMS = (1, 1, "a"), (2, 2, "ab p"), (4, 4, "abcd pon"), (MINIMUM, 4, "abcd pon"), (6, 6, "abcdh ponm")
_WORDS = f"words {MINIMUM}"


def word_checks(bench: Bench) -> list[Check]:
    return [
        Check("past-the-last-word", "crash", partial(_past_the_last_word, bench)),
        Check("any-case", "words-any-case", partial(_any_case, bench)),
        Check("any-dice", "words-any-dice", partial(_any_dice, bench)),
        Check("any-minimum", "minimum", partial(_any_minimum, bench)),
        Check("not-found-before", "not-found-before", partial(_not_found_before, bench)),
        Check("sorted", "sorted", partial(_sorted, bench)),
        Check("null-before-set-up", "set-up", partial(_null_before_set_up, bench)),
        Check("second-lexicon", "set-up", partial(_second_lexicon, bench)),
    ]


def _past_the_last_word(bench: Bench) -> str | None:
    """Only a rare board of the cases has a path that sorts after their whole list, so those could miss this crash."""
    board, first = bench.board(PLAIN), ["aaaa"]
    script = [*bench.start(board), _WORDS]
    ran, _ = bench.program.ask(script, {"words": first})
    if ran.ending != "crash" or isinstance(bench.answer(script, first), str):
        return None
    return f'on {bench.shown(board)}, with a lexicon of "{first[0]}" alone, {ran.failure}'


def _any_case(bench: Bench) -> str | None:
    """A word that it finds in one case, it must find in all."""
    board, words = bench.board(WITH_QU), bench.words("abc equg")
    answers = {name: bench.answer([*bench.start(board, spelling=name), _WORDS], words) for name in SPELLINGS}
    found = {word for answer in answers.values() if isinstance(answer, list) for word in answer}
    for spelling, answer in answers.items():
        if found and (problem := difference(answer, found)):
            return f"on {bench.shown(board, spelling)}, {problem}; faces may come in any case"
    return None


def _any_dice(bench: Bench) -> str | None:
    problems = (bench.words_problem(bench.board(layout), bench.words(text)) for layout, text in bench.any_dice())
    return next(filter(None, problems), None)


def _any_minimum(bench: Bench) -> str | None:
    board = bench.board(PLAIN)
    for made_with, minimum, text in _MINIMUMS:
        words = bench.words(text)
        given = bench.answer([*bench.start(board, made_with), f"words {minimum}"], words)
        if problem := difference(given, [word for word in words if len(word) >= minimum]):
            return f"on {bench.shown(board)}, with a minimum of {minimum}, {problem}"
    return None


def _not_found_before(bench: Bench) -> str | None:
    first, second, *others = words = bench.words("abcd efgh ijkl mnop")
    script = [*bench.start(bench.board(PLAIN)), f"call isOnBoard {first}", f"call isOnBoard {second}", _WORDS]
    if problem := difference(bench.answer(script, words), others):
        return f'after isOnBoard("{first}") and isOnBoard("{second}"), {problem}'
    problem = difference(bench.answer([*script, _WORDS], words), others)
    return problem and f"when it was called again, {problem}"


def _sorted(bench: Bench) -> str | None:
    """With so many words, no order of search gives them sorted by luck."""
    words = bench.words("abcd bcgk cgfe dhgf efjn fgko gkji hlkj ijno jkop konm lpon miea njie okgc plhd")
    given = bench.answer([*bench.start(bench.board(PLAIN)), _WORDS], words)
    if isinstance(given, str):
        return given
    return None if given == sorted(given) else f"getAllValidWords gave {', '.join(given[:16])[:200]}, in that order"


def _null_before_set_up(bench: Bench) -> str | None:
    player, lexicon, board = bench.start(bench.board(PLAIN))
    for lacking, script in ("buildLexicon", [player, board]), ("setBoard", [player, lexicon]), ("either", [player]):
        ran, replies = bench.program.ask([*script, _WORDS], {"words": bench.words("abc")})
        if ran.failure or replies[-1] != NULL:
            return f"before {lacking} is called, getAllValidWords must give null, but {ran.failure or 'it gave a list'}"
    return None


def _second_lexicon(bench: Bench) -> str | None:
    """If isInLexicon keeps the old words too, that has been counted, and here only the new ones are looked for."""
    (old,), (new,) = bench.words("abcd"), bench.words("ijkl")
    script = [*bench.start(bench.board(PLAIN)), _WORDS, "lexicon second", f"call isInLexicon {old}", _WORDS]
    ran, replies = bench.program.ask(script, {"words": [old, LAST_WORD], "second": [new, LAST_WORD]})
    if ran.failure:
        return ran.failure
    given = [word.lower() for word in replies[-1]]
    keeps_both = "".join(replies[-2]).lower() == "true"
    problem = difference([word for word in given if word != old or not keeps_both], [new])
    return problem and f"after a second buildLexicon, {problem}"
