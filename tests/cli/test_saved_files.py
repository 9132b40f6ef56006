"""Lists, boards and players' sheets as courses, spreadsheets and families save them."""

import json

import pytest

from tests.support import CASES, assert_refused, boggle

SAVED = json.loads((CASES / "saved_files.json").read_bytes())


def result_of(case, folder):
    """The command's result, and a function from its output to the value that the case gives."""
    if "list" in case:
        return boggle("words", case["list"], "--list", cwd=folder), str.split
    if "board" in case:
        flags = ["--file", case["board"], "--json", *case.get("flags", [])]
        return boggle("solve", *flags, cwd=folder), lambda text: json.loads(text)["board"]
    result = boggle("referee", case["referee"], *case["files"], "--json", cwd=folder)
    return result, lambda text: {player["name"].lower(): player["score"] for player in json.loads(text)["players"]}


@pytest.mark.parametrize("case", SAVED, ids=lambda case: case["about"])
def test_saved_file(case, write, tmp_path):
    for name, text in case["files"].items():
        write(text, name)
    result, value_in = result_of(case, tmp_path)
    if "error_mentions" in case:
        assert_refused(result)
        assert case["error_mentions"] in result.stderr.lower()
    else:
        assert result.returncode == 0, result.stderr
        assert value_in(result.stdout) == case.get("words", case.get("rows", case.get("scores")))
