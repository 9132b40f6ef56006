"""Marks one program: runs its cases, and names its mistakes."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace
from statistics import fmean

from boggle.errors import quote, quote_some
from boggle.teaching.diagnosis import Diagnoser, StudentAnswer
from boggle.teaching.grader.examples import Evidence, example_of
from boggle.teaching.grader.marks import NOT_RUN, Marks, Result
from boggle.teaching.grader.programs import Check, Outcome, Program
from boggle.teaching.grader.rubric import FEW_PATHS, FEW_WORDS
from boggle.teaching.mistakes import Variant, combined
from boggle.teaching.reference_solver import RIGHT
from boggle.text.display import plural

_HOPELESS_AFTER = 5  # timeouts on the smallest boards, with nothing else
_GAVE_UP = f"not run, since the first {_HOPELESS_AFTER} cases all ran out of time"
_USUAL_SIZE = 4, 4
_MOST = 0.4  # of the words; below a half, where a program that is right on every other board would sit
_MOST_BANNERS = 20
_MOST_WRONG = 3000  # words that are kept for one board, so that one student cannot fill the memory


def mark(name: str, program: Program, diagnoser: Diagnoser) -> Marks:
    outcomes = _with_banners_as_debug_lines(list(_outcomes(program, diagnoser)))
    evidence = _evidence(outcomes, diagnoser)
    mistakes = [each.mistake for each in evidence]
    results = [_result(outcome, program, diagnoser) for outcome in outcomes]
    finds_words = _finds_most_words(outcomes, evidence, diagnoser)
    failures: dict[Check, str | None] = {}
    for check in program.checks():
        has_no_paths = any(problem for other, problem in failures.items() if other.line == FEW_PATHS)
        failures[check] = NOT_RUN if has_no_paths else check.problem()
    failures |= {check: check.problem() if finds_words else NOT_RUN for check in program.word_checks()}
    results += [Result(check.name, problem) for check, problem in failures.items()]
    failed = {check: problem for check, problem in failures.items() if problem not in (None, NOT_RUN)}
    notes = [*_notes(outcomes), *_notes_on_checks(failed), *program.notes]
    if "other" in mistakes:
        notes += _note_on_lengths(outcomes, diagnoser)
    faults = [*mistakes, *(check.line for check in failed), *([] if finds_words else [FEW_WORDS])]
    if any(outcome.ending == "timeout" and len(outcome.case.board.faces) <= 16 for outcome in outcomes):
        faults.append("every-word")  # which being slow on a large board alone does not lose
    examples = [example_of(each, program, diagnoser) for each in evidence]
    seconds = round(sum(outcome.seconds for outcome in outcomes), 3)
    if not mistakes and failed:
        mistakes = ["other"]
    return Marks(name, results, mistakes, examples, notes, seconds, faults=faults, was_cut_short=program.was_cut_short)


def _outcomes(program: Program, diagnoser: Diagnoser) -> Iterator[Outcome]:
    timeouts = 0
    for number, case in enumerate(program.cases()):
        if timeouts == _HOPELESS_AFTER:
            yield Outcome(case, "timeout", 0, _GAVE_UP)
            continue
        outcome = program.solve(case)
        if outcome.ending == "timeout" and timeouts == number:
            timeouts += 1
        right = diagnoser.predicted(outcome.case)
        for word in [word for word in outcome.words if word not in right][_MOST_WRONG:]:
            del outcome.words[word]
        yield replace(outcome, words=Counter(outcome.words))  # the old table would keep its size


def _with_banners_as_debug_lines(outcomes: list[Outcome]) -> list[Outcome]:
    """A word such as Done, printed for every board whatever its letters, is no answer."""
    finished = [outcome for outcome in outcomes if outcome.ending == "finished"]
    if len(finished) < 3:
        return outcomes
    everywhere = set.intersection(*(set(outcome.words) for outcome in finished))
    letters = set.intersection(*(set("".join(outcome.case.board.faces)) for outcome in finished))
    banners = [word for word in everywhere if not letters.issuperset(word)]
    if not 0 < len(banners) <= _MOST_BANNERS:
        return outcomes
    # On a board that has the word, it is printed once more than usual.
    usual = Counter({word: min(outcome.words[word] for outcome in finished) for word in banners})
    return [replace(each, words=each.words - usual, debug_line=each.debug_line or min(banners)) for each in outcomes]


def _result(outcome: Outcome, program: Program, diagnoser: Diagnoser) -> Result:
    problem = _problem_with(outcome, diagnoser)
    if not problem:
        return Result(outcome.case.name, None)
    boards = [replace(outcome.case, board=board) for board in (outcome.case.before, outcome.case.board) if board]
    return Result(outcome.case.name, problem, "\nand then, with the same object:\n".join(map(program.to_copy, boards)))


def _problem_with(outcome: Outcome, diagnoser: Diagnoser) -> str | None:
    """What is wrong, in a line, or None."""
    if outcome.ending != "finished":
        return outcome.failure.partition("\n")[0]
    given = set(filter(diagnoser.is_judged, outcome.words))
    right = diagnoser.predicted(outcome.case)
    faults = {
        "missing": sorted(right - given),
        "wrong" if len(given - right) < _MOST_WRONG else "or more wrong": sorted(given - right),
        "repeated": sorted(word for word in given if outcome.words[word] > 1),
    }
    parts = [f"{len(words):,} {fault} ({quote_some(words, 3)})" for fault, words in faults.items() if words]
    return "; ".join(parts) or None


def _finds_most_words(outcomes: list[Outcome], evidence: list[Evidence], diagnoser: Diagnoser) -> bool:
    """Whether its answers are more right than wrong, once its named mistakes are allowed for.

    It is enough to be so on the 4x4 boards, or on those that it had time for.
    """
    known = next((each.with_it for each in evidence if each.with_it), RIGHT)
    shares = {}
    for outcome in outcomes:
        right = diagnoser.predicted(outcome.case)
        if right and outcome.ending != "timeout":
            given, expected = set(filter(diagnoser.is_judged, outcome.words)), diagnoser.predicted(outcome.case, known)
            shares[outcome.case] = len(given & expected) / len(given | expected) if given or expected else 1
    usual = [share for case, share in shares.items() if case.board.size == _USUAL_SIZE]
    finds_any = any(diagnoser.predicted(outcome.case).intersection(outcome.words) for outcome in outcomes)
    return finds_any and any(group and fmean(group) > _MOST for group in (list(shares.values()), usual))


def _notes(outcomes: list[Outcome]) -> Iterator[str]:
    with_debug = [outcome for outcome in outcomes if outcome.debug_line]
    if with_debug:
        cases = plural(len(with_debug), "case")
        yield f"it printed debug lines in {cases}, such as {quote(with_debug[0].debug_line)}; they were ignored"
    if any(outcome.ending == "finished" for outcome in outcomes) and not any(outcome.words for outcome in outcomes):
        yield "it gave no word on any board" + ("; each word must be alone on its line" if with_debug else "")
    if any("EOFError" in outcome.failure or "NoSuchElementException" in outcome.failure for outcome in outcomes):
        yield "it seems to wait for input, of which it is given none"


def _notes_on_checks(failed: Mapping[Check, str | None]) -> list[str]:
    """One for each line of the rubric."""
    notes: dict[str, str] = {}
    for check, problem in failed.items():
        notes.setdefault(check.line, f"the check {check.name} failed: {problem}")
    return list(notes.values())


def _note_on_lengths(outcomes: list[Outcome], diagnoser: Diagnoser) -> Iterator[str]:
    """A minimum that is one too high has no name among the mistakes, but is easy to see."""
    finished = [outcome for outcome in outcomes if outcome.ending == "finished"]
    lengths = {
        len(word) for outcome in finished for word in diagnoser.predicted(outcome.case).difference(outcome.words)
    }
    shortest = diagnoser.reference.min_length
    if lengths == {shortest}:
        yield f"every word that it misses has exactly {plural(shortest, 'letter')}; those count too"


def _evidence(outcomes: list[Outcome], diagnoser: Diagnoser) -> list[Evidence]:
    """For each mistake, the outcomes that show it. The mistake that the most show is first."""
    finished = {
        StudentAnswer(outcome.case, frozenset(filter(diagnoser.is_judged, outcome.words))): outcome
        for outcome in outcomes
        if outcome.ending == "finished"
    }
    variants = _variants(list(finished), diagnoser)
    evidence = []
    for variant in variants:
        with_it, without = combined(variants), combined([other for other in variants if other != variant])
        changed = [
            outcome
            for answer, outcome in finished.items()
            if answer.words == diagnoser.predicted(answer.case, with_it) != diagnoser.predicted(answer.case, without)
            and not diagnoser.explains([], [answer])
        ]
        evidence.append(Evidence(variant.mistake, changed, without, with_it))
    repeating = [outcome for outcome in finished.values() if _repeats(outcome, diagnoser)]
    unexplained = [outcome for answer, outcome in finished.items() if not diagnoser.explains(variants, [answer])]
    crashed = [outcome for outcome in outcomes if outcome.ending == "crash"]
    slow = [outcome for outcome in outcomes if outcome.ending == "timeout"]
    known = combined(variants)
    evidence += [Evidence("duplicates", repeating), Evidence("timeout", slow)]
    if _only_4x4_works(unexplained + crashed, outcomes):
        evidence.append(Evidence("assumes-4x4", unexplained + crashed, known))
    elif _only_oblongs_fail(unexplained, crashed, variants, outcomes):
        evidence = [each for each in evidence if each.mistake != "assumes-square"]
        evidence.append(Evidence("assumes-square", unexplained + crashed, replace(known, square=False)))
    else:
        evidence += [Evidence("crash", crashed), Evidence("other", unexplained, known)]
    shown = [each for each in evidence if each.outcomes]
    return sorted(shown, key=lambda each: (each.mistake == "other", -len(each.outcomes)))


def _repeats(outcome: Outcome, diagnoser: Diagnoser) -> bool:
    return any(count > 1 and diagnoser.is_judged(word) for word, count in outcome.words.items())


def _variants(answers: list[StudentAnswer], diagnoser: Diagnoser) -> list[Variant]:
    """What explains all the answers; or else those on square boards; or else most of the wrong ones."""
    squares = tuple(answer for answer in answers if answer.case.is_square)
    if squares and diagnoser.explains([], squares):
        return []
    variants = diagnoser.explanation(tuple(answers))
    if variants is None and len(squares) < len(answers):
        variants = diagnoser.explanation(squares)
    return diagnoser.part_explanation(answers) if variants is None else variants


def _only_4x4_works(failed: list[Outcome], outcomes: list[Outcome]) -> bool:
    """Whether it fails most squares of other sizes, and no 4x4 board."""
    sizes = [outcome.case.board.size for outcome in outcomes if outcome.case.is_square]
    failed_sizes = [outcome.case.board.size for outcome in failed if outcome.case.is_square]
    others = len(sizes) - sizes.count(_USUAL_SIZE)
    return sizes.count(_USUAL_SIZE) > 1 and _USUAL_SIZE not in failed_sizes and len(failed_sizes) > others / 2


def _only_oblongs_fail(
    unexplained: list[Outcome], crashed: list[Outcome], variants: list[Variant], outcomes: list[Outcome]
) -> bool:
    """Whether the shape is to blame, which can go wrong in too many ways to list."""
    # These two depend on the shape themselves, and may come in a variant that differs from ours only there.
    if unexplained and {"wraps-edges", "never-unmarks"} & dict(variants).keys():
        return False
    failed = unexplained + crashed
    has_squares = any(outcome.case.is_square for outcome in outcomes)
    return bool(failed) and has_squares and not any(outcome.case.is_square for outcome in failed)
