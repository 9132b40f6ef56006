"""Marks one program: runs its cases, and names its mistakes."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from boggle.errors import quote, quote_some
from boggle.teaching.diagnosis import Diagnoser, StudentAnswer
from boggle.teaching.grader.examples import Evidence, example_of
from boggle.teaching.grader.marks import Marks, Result
from boggle.teaching.grader.programs import Check, Outcome, Program
from boggle.teaching.mistakes import Variant, combined
from boggle.text.display import plural

_HOPELESS_AFTER = 5  # timeouts on the smallest boards, with nothing else
_NOT_RUN = f"not run, since the first {_HOPELESS_AFTER} cases all ran out of time"


def mark(name: str, program: Program, diagnoser: Diagnoser) -> Marks:
    outcomes = _with_banners_as_debug_lines(list(_outcomes(program)), diagnoser)
    results = [Result(outcome.case.name, _problem_with(outcome, diagnoser)) for outcome in outcomes]
    is_hopeless = any(outcome.failure == _NOT_RUN for outcome in outcomes)
    checks = program.checks()
    checked = [Result(check.name, _NOT_RUN if is_hopeless else check.problem()) for check in checks]
    evidence = _evidence(outcomes, diagnoser)
    mistakes = [each.mistake for each in evidence]
    notes = list(_notes(outcomes))
    if not is_hopeless:
        notes += _notes_on_checks(checks, checked)
    if "other" in mistakes:
        notes += _note_on_lengths(outcomes, diagnoser)
    if not mistakes and any(result.problem for result in checked):
        mistakes = ["other"]
    examples = [example_of(each, program, diagnoser) for each in evidence]
    seconds = round(sum(outcome.seconds for outcome in outcomes), 3)
    return Marks(name, results + checked, mistakes, examples, notes, seconds, was_cut_short=program.was_cut_short)


def _outcomes(program: Program) -> Iterator[Outcome]:
    timeouts = 0
    for number, case in enumerate(program.cases()):
        if timeouts == _HOPELESS_AFTER:
            yield Outcome(case, "timeout", 0, _NOT_RUN)
            continue
        outcome = program.solve(case)
        if outcome.ending == "timeout" and timeouts == number:
            timeouts += 1
        yield outcome


def _with_banners_as_debug_lines(outcomes: list[Outcome], diagnoser: Diagnoser) -> list[Outcome]:
    """A word such as Done, printed for every board whatever its letters, is no answer."""
    finished = [outcome for outcome in outcomes if outcome.ending == "finished"]
    if len(finished) < 3:
        return outcomes
    everywhere = set.intersection(*(set(outcome.words) for outcome in finished))
    banners = {word for word in everywhere if any(word not in diagnoser.predicted(each.case) for each in finished)}
    cleaned = []
    for outcome in outcomes:
        words = [word for word in outcome.words if word not in banners]
        if outcome.ending == "finished":  # on a board that has the word, it is printed once more
            words += [word for word in banners & diagnoser.predicted(outcome.case) if outcome.words.count(word) > 1]
        cleaned.append(replace(outcome, words=words, debug_lines=[*outcome.debug_lines, *sorted(banners)]))
    return cleaned


def _problem_with(outcome: Outcome, diagnoser: Diagnoser) -> str | None:
    """What is wrong, in a line, or None."""
    if outcome.ending != "finished":
        return outcome.failure.partition("\n")[0]
    given = Counter(filter(diagnoser.is_judged, outcome.words))
    right = diagnoser.predicted(outcome.case)
    faults = {
        "missing": sorted(right - given.keys()),
        "wrong": sorted(given.keys() - right),
        "repeated": sorted(word for word, count in given.items() if count > 1),
    }
    parts = [f"{len(words):,} {fault} ({quote_some(words, 3)})" for fault, words in faults.items() if words]
    return "; ".join(parts) or None


def _notes(outcomes: list[Outcome]) -> Iterator[str]:
    with_debug = [outcome for outcome in outcomes if outcome.debug_lines]
    if with_debug:
        cases = plural(len(with_debug), "case")
        yield f"it printed debug lines in {cases}, such as {quote(with_debug[0].debug_lines[0])}; they were ignored"
    if any(outcome.ending == "finished" for outcome in outcomes) and not any(outcome.words for outcome in outcomes):
        yield "it gave no word on any board; each word must be alone on its line"
    if any("EOFError" in outcome.failure or "NoSuchElementException" in outcome.failure for outcome in outcomes):
        yield "it seems to wait for input, of which it is given none"


def _notes_on_checks(checks: list[Check], results: list[Result]) -> list[str]:
    notes: dict[str, str] = {}
    for check, result in zip(checks, results, strict=True):
        if result.problem:
            notes.setdefault(check.group or check.name, f"the check {check.name} failed: {result.problem}")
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
    if _only_oblongs_fail(unexplained, crashed, variants, outcomes):
        evidence = [each for each in evidence if each.mistake != "assumes-square"]
        evidence.append(Evidence("assumes-square", unexplained + crashed, replace(known, square=False)))
    else:
        evidence += [Evidence("crash", crashed), Evidence("other", unexplained, known)]
    shown = [each for each in evidence if each.outcomes]
    return sorted(shown, key=lambda each: (each.mistake == "other", -len(each.outcomes)))


def _repeats(outcome: Outcome, diagnoser: Diagnoser) -> bool:
    words = list(filter(diagnoser.is_judged, outcome.words))
    return len(words) > len(set(words))


def _variants(answers: list[StudentAnswer], diagnoser: Diagnoser) -> list[Variant]:
    """What explains all the answers; or else those on square boards; or else most of the wrong ones."""
    squares = tuple(answer for answer in answers if len(set(answer.case.board.size)) == 1)
    if squares and diagnoser.explains([], squares):
        return []
    variants = diagnoser.explanation(tuple(answers))
    if variants is None and len(squares) < len(answers):
        variants = diagnoser.explanation(squares)
    return diagnoser.part_explanation(answers) if variants is None else variants


def _only_oblongs_fail(
    unexplained: list[Outcome], crashed: list[Outcome], variants: list[Variant], outcomes: list[Outcome]
) -> bool:
    """Whether the shape is to blame, which can go wrong in too many ways to list."""

    def is_square(outcome: Outcome) -> bool:
        return len(set(outcome.case.board.size)) == 1

    # These two depend on the shape themselves, and may come in a variant that differs from ours only there.
    if unexplained and {"wraps-edges", "never-unmarks"} & dict(variants).keys():
        return False
    failed = unexplained + crashed
    return bool(failed) and any(map(is_square, outcomes)) and not any(map(is_square, failed))
