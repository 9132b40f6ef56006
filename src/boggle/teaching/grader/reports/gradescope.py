"""One student's marks as Gradescope takes them.

Gradescope shows at once all that has no `visibility`, and a student may upload again and again. So what could give
away a hidden board or word, which includes all that their program printed, waits until the marks are published.
"""

import json
import re
from collections.abc import Iterable, Iterator
from typing import Literal

from boggle.teaching.grader.marks import NOT_RUN, Marks, Place
from boggle.teaching.grader.reports.findings import findings
from boggle.teaching.mistakes import MISTAKES

_Visibility = Literal["visible", "after_published", "hidden"]
_Test = dict[str, object]

_ROOT = r"(?:/|[A-Za-z]:[/\\]+)(?=\.?\w)"
# The folders of an absolute path. Only between quotes may their names have spaces.
_FOLDERS = re.compile(rf"""(?<=["']){_ROOT}[^"'\n]*[/\\]|(?<![^\s(=]){_ROOT}[^\s"']*[/\\]""")


def results_json(marks: Marks, place: Place | None, remarks: Iterable[str] = ()) -> str:
    """`remarks` are shown at once."""
    results: dict[str, object] = {
        "score": marks.marks,
        "output": _text([*_overview(marks), *remarks]),
        "tests": [*_shown_at_once(marks), *_shown_later(marks)],
    }
    if place:
        results["leaderboard"] = [{"name": "Seconds", "value": round(place.seconds, 3), "order": "asc"}]
    return _as_json(results)


def unmarked_json(for_the_student: str, for_the_teacher: str) -> str:
    """The results of an upload that got no mark.

    The format demands a score. But a student is shown no total while any test is hidden, and the teacher's one is.
    """
    return _as_json(
        {
            "score": 0,
            "output": f"NOT MARKED. {for_the_student}",
            "tests": [_test("Not marked: for the teacher", [for_the_teacher], "hidden", has_passed=False)],
            "extra_data": {"marked": False},
        }
    )


def _as_json(results: dict[str, object]) -> str:
    as_text = dict.fromkeys(("output_format", "test_output_format", "test_name_format"), "text")
    return json.dumps(results | as_text | {"stdout_visibility": "hidden"}, indent=2) + "\n"


def _never_ran(marks: Marks) -> bool:
    """Whether it could not be built or started. Then it has seen no board, and its notes can hold none."""
    return all(result.problem == NOT_RUN for result in marks.results)


def _overview(marks: Marks) -> Iterator[str]:
    yield f"{marks.marks:g} of {marks.out_of:g} marks."  # Gradescope's own total is hidden along with any test
    if _never_ran(marks):
        yield from findings(marks)
    elif not marks.is_right:
        yield "The boards, and what your program did on each, are shown when the marks are published."
    if marks.for_a_person:
        yield "A person will judge these:"
        yield from (f"- {part}" for part in marks.for_a_person)


def _shown_at_once(marks: Marks) -> Iterator[_Test]:
    for score in marks.scores:
        test = _test(score.name, [score.meaning], "visible", has_passed=score.marks >= score.out_of)
        yield test | {"score": score.marks, "max_score": score.out_of}
    for name in [] if _never_ran(marks) else marks.mistakes:
        if name == "other" and all(example.mistake != name for example in marks.examples):
            continue  # it failed only a check, and the rubric's line for that says more
        mistake = MISTAKES[name]
        yield _test(f"Mistake: {name}", [f"The program {mistake.meaning}.", mistake.advice], "visible", False)


def _shown_later(marks: Marks) -> Iterator[_Test]:
    if _never_ran(marks):
        return
    if marks.notes or marks.examples:
        yield _test("Notes and examples", findings(marks, with_advice=True), "after_published", marks.is_right)
    for title, result in marks.failures():
        yield _test(f"Failed: {title}", filter(None, (result.problem, result.board)), "after_published", False)
    if passed := [result.name for result in marks.results if not result.problem]:
        yield _test(f"Passed: {len(passed)} of {marks.total} cases", passed, "after_published", has_passed=True)


def _test(name: str, lines: Iterable[str], visibility: _Visibility, has_passed: bool) -> _Test:
    status = "passed" if has_passed else "failed"
    return {"name": name, "status": status, "output": _text(lines), "visibility": visibility}


def _text(lines: Iterable[str]) -> str:
    """A traceback or an error may name a file of the teacher's, of which only the last part is kept."""
    return _FOLDERS.sub("", "\n".join(lines))
