"""What Gradescope shows a student, and the autograder that writes it."""

import json
from dataclasses import replace

import pytest

from boggle.teaching.grader.gradescope import results_json
from boggle.teaching.grader.marks import Example, Marks, Place, Result, Score
from boggle.teaching.mistakes import MISTAKES

WRONG = Marks(
    "student-a",
    [Result("plain", None), Result("secret-name", "1 missing ('zebu')", "ze/bu")],
    ["no-diagonals"],
    [Example("no-diagonals", [["z", "e"], ["b", "u"]], "it missed ZEBU.")],
    ["it printed debug lines, such as 'z e b u'"],
    1.5,
    scores=[Score("words", "It finds the words", 2.5, 7), Score("lexicon", "It knows the list", 3, 3)],
    for_a_person=["the style"],
)


def seen(results, *stages):
    """All that a student can read, by the rules in Gradescope's specification."""
    stages = "visible", *stages
    assert results.get("stdout_visibility", "hidden") not in stages
    usual = results.get("visibility", "visible")
    tests = [test for test in results["tests"] if test.get("visibility", usual) in stages]
    return json.dumps(results | {"tests": tests})


def test_boards_words_and_printed_lines_wait_until_the_marks_are_published():
    results = json.loads(results_json(WRONG, None))
    early, late = seen(results, "after_due_date"), seen(results, "after_published")
    secrets = ["zebu", "ZEBU", "ze/bu", "z e b u", "Z  E", "secret-name"]
    assert [secret for secret in secrets if secret in early] == []
    assert [secret for secret in secrets if secret in late] == secrets


def test_the_rubric_and_the_advice_come_at_once():
    results = json.loads(results_json(WRONG, Place(1, 0.12345, 0.1, 0.2)))
    for text in "5.5 of 10", "It finds the words", "no-diagonals", MISTAKES["no-diagonals"].advice, "the style":
        assert text in seen(results)
    scored = [(test["score"], test["max_score"], test["status"]) for test in results["tests"] if "score" in test]
    assert (results["score"], scored) == (5.5, [(2.5, 7, "failed"), (3, 3, "passed")])
    assert results["leaderboard"] == [{"name": "Seconds", "value": 0.123, "order": "asc"}]
    assert results["output_format"] == "text"  # or it would be taken for HTML


def never_ran(note):
    marks = replace(WRONG, results=[Result("run", "not run")], mistakes=["crash"], examples=[], notes=[note])
    return json.loads(results_json(marks, None))


def test_a_compile_error_comes_at_once_and_whole():
    lines = ["the build failed:", "src/a/B.java:3: error: ';' expected", "int half = rows / 2 /* a/b */ // c/d"]
    assert [line for line in lines if line not in seen(never_ran("\n".join(lines)))] == []


@pytest.mark.parametrize(
    "path", ["/home/teacher/class/a.py", "'/home/the teacher/a.py'", r'"C:\Users\the teacher\a.py"', "(/teacher/a.py)"]
)
def test_no_folder_of_the_teachers_is_named(path):
    ran = json.loads(results_json(replace(WRONG, notes=[f"see {path}"]), None))
    for results in ran, never_ran(f"see {path}"):
        assert ("teacher" in json.dumps(results), "a.py" in json.dumps(results)) == (False, True)
